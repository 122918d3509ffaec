import { Dice, luckOf } from '../../engine/dice.ts';
import { onDesktop } from '../bench/apps.ts';
import { type Cafe, wait } from './cafe.ts';
import { sendParties } from './crowd.ts';
import { withKioskFolder } from './dataFolder.ts';
import { saveEvidence } from './evidence.ts';
import { Eyes } from './eyes.ts';
import { withHands } from './hand.ts';
import { inspect } from './inspector.ts';
import { Journal } from './journal.ts';
import type { Length, Options } from './options.ts';
import { AT_SPEED, REAL_TIME } from './pace.ts';
import { hasFailed, progressLine } from './report.ts';
import { RunningApp } from './runningApp.ts';
import { throwFaults } from './saboteur.ts';

const PROGRESS_EVERY_MS = 30_000;

/** Opens a kiosk, puts it through its run, and clears everything away. */
export function soak(options: Options, interrupted: AbortSignal): Promise<Journal> {
  const pace = 'rounds' in options.length ? AT_SPEED : REAL_TIME;
  const journal = new Journal();
  const closer = new AbortController();
  const closing = AbortSignal.any([closer.signal, interrupted]);

  const open = async (electron: string, folder: string, hands: Cafe['hands']): Promise<Journal> => {
    const app = new RunningApp(electron, folder, pace.clockSpeed, journal);
    try {
      const eyes = await Eyes.open(app, journal, closing);
      const cafe = { app, folder, eyes, hands, pace, journal, closing };
      await keepOpen(cafe, options, () => closer.abort());
      if (hasFailed(journal)) await saveEvidence(cafe);
      return journal;
    } finally {
      await app.end();
    }
  };
  return onDesktop(
    (electron) =>
      withKioskFolder(pace, (folder) =>
        withHands(pace.screen, (hands) => open(electron, folder, hands)),
      ),
    pace.screen,
  );
}

async function keepOpen(cafe: Cafe, { length, seed }: Options, close: () => void): Promise<void> {
  const { eyes, pace, journal, closing } = cafe;
  journal.begin();
  const shareDone = (): number => shareOf(length, journal);
  const jobs = [
    inspect(cafe, shareDone),
    eyes.keepLooking(pace.lookEveryMs, closing),
    sendParties(cafe, new Dice(luckOf(seed, 0))),
    throwFaults(cafe, new Dice(luckOf(seed, 1)), shareDone),
    tellProgress(cafe, shareDone),
  ];
  try {
    // Only the first ever returns, but any may throw.
    await Promise.race(jobs);
  } finally {
    close();
    await Promise.allSettled(jobs);
  }
}

function shareOf(length: Length, { tally, minutes }: Journal): number {
  return 'rounds' in length ? tally.rounds / length.rounds : minutes / length.minutes;
}

async function tellProgress(cafe: Cafe, shareDone: () => number): Promise<never> {
  for (;;) {
    await wait(cafe, PROGRESS_EVERY_MS);
    console.error(progressLine(cafe.journal, shareDone()));
  }
}
