import { create } from 'zustand';
import { useGame } from './game.ts';

/** Long enough for a screen reader to take a line up. After that it would only be in the way. */
const KEPT_MS = 5000;

interface Line {
  readonly number: number;
  readonly text: string;
}

export const useSpeech = create<{ readonly lines: readonly Line[] }>(() => ({ lines: [] }));

let linesSaid = 0;

/** Has a screen reader say this, after what it is saying. A kiosk's attract loop stays silent. */
export function say(text: string): void {
  if (useGame.getState().menu === 'attract') return;
  const line = { number: linesSaid++, text };
  useSpeech.setState(({ lines }) => ({ lines: [...lines, line] }));
  setTimeout(
    () => useSpeech.setState(({ lines }) => ({ lines: lines.filter((other) => other !== line) })),
    KEPT_MS,
  );
}
