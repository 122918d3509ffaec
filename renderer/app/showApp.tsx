import type { i18n } from 'i18next';
import { type ReactNode, useEffect, useMemo } from 'react';
import { I18nProvider } from 'react-aria-components';
import { createRoot } from 'react-dom/client';
import { I18nextProvider, useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { HealthCheck } from '../platform/health.ts';
import { watch } from '../platform/store.ts';
import type { Viewport } from '../table/layout/table.ts';
import { remOf } from '../table/layout/table.ts';
import { prepareStage } from '../table/scene/stage.tsx';
import { PolicyContext } from '../widgets/control.tsx';
import { OwnMenuContext } from '../widgets/DishPicture.tsx';
import { IsCoveredContext } from '../widgets/Sheet.tsx';
import { Speech } from '../widgets/speech.tsx';
import { CafeContext } from '../widgets/table/CafeSign.tsx';
import { ThingsContext } from '../widgets/table/InScene.tsx';
import css from './AppScreen.module.css';
import { ClothsInWords } from './accessibility/ClothsInWords.tsx';
import { ChosenTiles, WaitingTaps } from './accessibility/FoldArrows.tsx';
import type { Activity } from './activity.ts';
import { AppContext, useApp } from './context.ts';
import type { App } from './createApp.ts';
import { CursorLayer } from './devices/CursorLayer.tsx';
import { DriverNotice, PadQuestions } from './devices/DeviceNotices.tsx';
import { loadTranslations } from './language.ts';
import { LostPictureNotice, NoWebGl, StorageNotice } from './Notices.tsx';
import { PhoneQuestion } from './phones/PhoneQuestion.tsx';
import { shownOf } from './stack.ts';

/** Puts the app in the window, once `opening` has put a root activity on its stack. */
export async function showApp(
  app: App,
  opening: Promise<void>,
  health: HealthCheck,
  remFor: (window: Viewport) => number = remOf,
): Promise<void> {
  const loading = Promise.all([
    opening.then(() => loadTranslations(app.language.current)),
    app.pictures.loadHouse(),
  ]);
  const startDrawing = prepareStage(app, health);
  const [translations] = await loading;
  styleRoot(app, translations, remFor);

  const root = createRoot(document.getElementById('root') ?? document.body, {
    onUncaughtError(error) {
      reportError(error);
      health.noteBroken();
    },
  });
  // The DOM is rendered first, so that its fonts load while the scene starts.
  root.render(
    <I18nextProvider i18n={translations}>
      {startDrawing ? (
        <TableContexts app={app}>
          <AppScreen app={app} />
        </TableContexts>
      ) : (
        <NoWebGl />
      )}
    </I18nextProvider>,
  );
  startDrawing?.();
}

function TableContexts({ app, children }: { app: App; children: ReactNode }): ReactNode {
  return (
    <ThingsContext value={app.things}>
      <CafeContext value={useStore(app.cafe)}>{children}</CafeContext>
    </ThingsContext>
  );
}

/** Tells the style sheets the language, the window's size, and how the game is to look. */
function styleRoot(
  { viewport, appearance }: App,
  translations: i18n,
  remFor: (window: Viewport) => number,
): void {
  const root = document.documentElement;
  const showLanguage = (): void => {
    root.lang = translations.language;
    root.dir = translations.dir();
  };
  showLanguage();
  translations.on('languageChanged', showLanguage);

  watch(viewport, (window) => {
    root.style.fontSize = `${remFor(window)}px`;
    root.style.setProperty('--type', `${window.textScale}rem`);
  });
  watch(appearance, ({ isMotionReduced, hasHighContrast, hasLargeText }) => {
    root.dataset.motion = isMotionReduced ? 'reduced' : 'full';
    root.dataset.contrast = hasHighContrast ? 'high' : 'usual';
    root.dataset.text = hasLargeText ? 'large' : 'usual';
  });
}

/** Everything that is text or a control, laid over the scene. */
function AppScreen({ app }: { app: App }): ReactNode {
  const { i18n } = useTranslation();
  const activities = useStore(app.stack.activities);
  const ownMenu = useStore(app.pictures.ownMenu);
  const top = activities.at(-1);
  const shown = shownOf(activities);
  useEffect(focusEachScreen, []);
  useEffect(() => top && app.input.buttons.restoreSelections(top), [app, top]);

  return (
    <AppContext value={app}>
      <I18nProvider locale={i18n.language}>
        <OwnMenuContext value={ownMenu}>
          <main className={css.screens}>
            <Speech>
              <Screens
                activities={shown ? activities.slice(activities.indexOf(shown)) : activities}
              />
              <Overlays activities={activities} />
              <ChosenTiles />
              <WaitingTaps />
              {!top?.input.driver && <ClothsInWords />}
            </Speech>
            {top?.input.driver && (
              <DriverNotice key={activities.length} driver={top.input.driver} />
            )}
            <PadQuestions />
            <PhoneQuestion />
            <StorageNotice />
            <LostPictureNotice />
            <CursorLayer />
          </main>
        </OwnMenuContext>
      </I18nProvider>
    </AppContext>
  );
}

interface LayersProps {
  readonly activities: readonly Activity[];
}

/** A screen and the dialogs on it. A covered dialog stays mounted, and so keeps its state. */
function Screens({ activities: [activity, ...above] }: LayersProps): ReactNode {
  const { stack } = useApp();
  const policy = useMemo(() => activity && stack.policyOf(activity), [stack, activity]);
  if (!activity) return null;
  return (
    <>
      <PolicyContext value={policy}>
        <IsCoveredContext value={above.length > 0}>
          <activity.Screen />
        </IsCoveredContext>
      </PolicyContext>
      <Screens activities={above} />
    </>
  );
}

function Overlays({ activities: [activity, ...above] }: LayersProps): ReactNode {
  if (!activity) return null;
  return (
    <>
      {activity.Overlay && <activity.Overlay />}
      <Overlays activities={above} />
    </>
  );
}

/**
 * Puts the focus on each new screen's heading, so that a screen reader names it and Tab starts
 * there. Never on a button, which a late Enter would press.
 */
function focusEachScreen(): () => void {
  let focused: Element | null = null;
  const focusHeading = (): void => {
    const heading = document.querySelector('h1');
    if (!heading || heading === focused) return;
    focused = heading;
    heading.tabIndex = -1;
    if (document.activeElement === document.body) heading.focus({ preventScroll: true });
  };
  const observer = new MutationObserver(focusHeading);
  observer.observe(document.body, { childList: true, subtree: true });
  focusHeading();
  return () => observer.disconnect();
}
