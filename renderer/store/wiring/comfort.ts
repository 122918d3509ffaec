import { type Comfort, useComfort } from '../comfort.ts';
import { useGame } from '../game.ts';
import { usePreferences } from '../preferences.ts';
import { useSpread } from '../spread.ts';
import { useViewport } from '../viewport.ts';

const LARGE_TEXT = 1.25;

/** Applies the comfort settings to the page, the cloths and the match, for the life of the window. */
export function connectComfort(): void {
  const apply = (comfort: Comfort): void => {
    dressPage(comfort);
    calmCloths();
  };
  apply(useComfort.getState());
  useComfort.subscribe(apply);
  useSpread.subscribe(calmCloths);
  usePreferences.subscribe(({ preferences }) =>
    useGame.getState().table?.session.referee.setPatient(preferences.isUntimed),
  );
}

function dressPage({ isMotionReduced, hasHighContrast, hasLargeText }: Comfort): void {
  const { dataset, style } = document.documentElement;
  const textScale = hasLargeText ? LARGE_TEXT : 1;
  dataset.motion = isMotionReduced ? 'reduced' : 'full';
  dataset.contrast = hasHighContrast ? 'high' : 'usual';
  dataset.text = hasLargeText ? 'large' : 'usual';
  style.setProperty('--type', `${textScale}rem`);
  if (textScale !== useViewport.getState().textScale) useViewport.setState({ textScale });
}

function calmCloths(): void {
  const { isMotionReduced } = useComfort.getState();
  for (const { cloth } of useSpread.getState().mats)
    if (cloth) cloth.hands.mat.animator.isCalm = isMotionReduced;
}
