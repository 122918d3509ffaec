import { LANGUAGES } from '../../platform/languages.ts';
import { SYSTEM_CLOCK } from '../../referee/clock.ts';
import { chooseLanguage, forgetLanguage, languageNow, useLanguage } from '../language.ts';
import { useKiosk } from './kiosk.ts';
import { useStage } from './stage.ts';

/** A language that is chosen at the door lasts for the visit, and no longer. */
export function connectDoorLanguage(): void {
  let cancelLapse: (() => void) | undefined;
  useLanguage.subscribe(({ asked }, before) => {
    if (asked === before.asked) return;
    cancelLapse?.();
    // Whoever chose it may never come in.
    cancelLapse = SYSTEM_CLOCK.after(1000 * useKiosk.getState().settings.idleSeconds, () => {
      if (useStage.getState().stage !== 'visit') forgetLanguage();
    });
  });
  useStage.subscribe(({ stage }) => stage !== 'visit' && forgetLanguage());
}

export function stepLanguage(by: number): void {
  chooseLanguage(LANGUAGES.at((LANGUAGES.indexOf(languageNow()) + by) % LANGUAGES.length) ?? null);
}
