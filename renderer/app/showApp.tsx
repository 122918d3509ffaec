import type { i18n } from 'i18next';
import { createRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import type { HealthCheck } from '../platform/health.ts';
import { watch } from '../platform/store.ts';
import { remOf } from '../table/layout/table.ts';
import { prepareStage } from '../table/scene/stage.tsx';
import { AppScreen } from './AppScreen.tsx';
import type { App } from './createApp.ts';
import { loadTranslations } from './language/translations.ts';
import { NoWebGl } from './Notices.tsx';

/** Puts the app in the window, once `opening` has put a root activity on its stack. */
export async function showApp(
  app: App,
  opening: Promise<void>,
  health: HealthCheck,
): Promise<void> {
  const loading = Promise.all([
    opening.then(() => loadTranslations(app.language.current)),
    app.pictures.loadHouse(),
  ]);
  const startDrawing = prepareStage(app, health);
  const [translations] = await loading;
  styleRoot(app, translations);

  const root = createRoot(document.getElementById('root') ?? document.body, {
    onUncaughtError(error) {
      reportError(error);
      health.noteBroken();
    },
  });
  // The DOM is rendered first, so that its fonts load while the scene starts.
  root.render(
    <I18nextProvider i18n={translations}>
      {startDrawing ? <AppScreen app={app} /> : <NoWebGl />}
    </I18nextProvider>,
  );
  startDrawing?.();
}

/** Tells the style sheets the language, the window's size, and how the game is to look. */
function styleRoot({ viewport, appearance }: App, translations: i18n): void {
  const root = document.documentElement;
  const showLanguage = (): void => {
    root.lang = translations.language;
    root.dir = translations.dir();
  };
  showLanguage();
  translations.on('languageChanged', showLanguage);

  watch(viewport, (window) => {
    root.style.fontSize = `${remOf(window)}px`;
    root.style.setProperty('--type', `${window.textScale}rem`);
  });
  watch(appearance, ({ isMotionReduced, hasHighContrast, hasLargeText }) => {
    root.dataset.motion = isMotionReduced ? 'reduced' : 'full';
    root.dataset.contrast = hasHighContrast ? 'high' : 'usual';
    root.dataset.text = hasLargeText ? 'large' : 'usual';
  });
}
