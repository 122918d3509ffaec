import { type ReactNode, useEffect, useMemo } from 'react';
import { I18nProvider } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { PolicyContext } from '../widgets/control.tsx';
import { OwnMenuContext } from '../widgets/DishPicture.tsx';
import { IsCoveredContext } from '../widgets/Sheet.tsx';
import { Speech } from '../widgets/speech.tsx';
import css from './AppScreen.module.css';
import { ClothsInWords } from './accessibility/ClothsInWords.tsx';
import { ChosenTiles, WaitingTaps } from './accessibility/FoldArrows.tsx';
import type { Activity } from './activity.ts';
import { AppContext, useApp } from './context.ts';
import type { App } from './createApp.ts';
import { CursorLayer } from './devices/CursorLayer.tsx';
import { LostPictureNotice, StorageNotice } from './Notices.tsx';
import { shownOf } from './stack.ts';

/** Everything that is text or a control, laid over the scene. */
export function AppScreen({ app }: { app: App }): ReactNode {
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
