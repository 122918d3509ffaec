import { useEffect, useEffectEvent } from 'react';

const SIGNS_OF_LIFE = ['pointerdown', 'touchstart', 'keydown', 'wheel'] as const;
const PAD_POLL_MS = 50;

/** Tells of each press on any device, and when there has been none for a while. */
export function usePresence(patienceMs: number, onGone: () => void, onPress?: () => void): void {
  const tellGone = useEffectEvent(onGone);
  const tellPress = useEffectEvent(() => onPress?.());
  useEffect(() => {
    let timer = setTimeout(tellGone, patienceMs);
    const notice = (): void => {
      clearTimeout(timer);
      timer = setTimeout(tellGone, patienceMs);
      tellPress();
    };
    for (const type of SIGNS_OF_LIFE) window.addEventListener(type, notice, { capture: true });

    // Only a change counts, or a stuck button would keep the menu open all day.
    let held = heldPadButtons();
    const polling = setInterval(() => {
      const before = held;
      held = heldPadButtons();
      if (held !== before) notice();
    }, PAD_POLL_MS);

    return () => {
      clearTimeout(timer);
      clearInterval(polling);
      for (const type of SIGNS_OF_LIFE) window.removeEventListener(type, notice, { capture: true });
    };
  }, [patienceMs]);
}

function heldPadButtons(): number {
  const buttons = navigator.getGamepads().flatMap((pad) => pad?.buttons ?? []);
  return buttons.filter((button) => button.pressed).length;
}
