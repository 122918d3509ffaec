import { chmodSync, statSync } from 'node:fs';
import type { Dice } from '../../engine/dice.ts';
import { type Cafe, wait } from './cafe.ts';
import { damageSavedFile } from './dataFolder.ts';
import { type Process, type Role, signal } from './processes.ts';
import type { Sight } from './sight.ts';

const UNPLUGGED_MS = 1500;
const UNWRITABLE_MS = 20_000;
const READ_ONLY = 0o500;

/** A fault that has been thrown in. */
export interface Harm {
  /** Whether what was broken is back. Play is then tried. */
  isMended(sight: Sight): boolean;
  /** Ends a fault that the game has to live with. */
  relent?(): Promise<void>;
}

export interface Fault {
  readonly name: string;
  inflict(cafe: Cafe, dice: Dice): Promise<Harm>;
}

type Strike = (victim: Process, cafe: Cafe, dice: Dice) => void;

const kill: Strike = (victim) => signal(victim, 'SIGKILL');
const freeze: Strike = (victim) => signal(victim, 'SIGSTOP');

export const PAGE_KILLS: readonly Fault[] = [
  against('renderer', 'killed', kill),
  against('renderer', 'frozen', freeze),
  against('renderer', 'in an endless loop', (_victim, { app }) => {
    void app.ask('evaluate', 'for (;;);', 0);
  }),
  // Only a new page reads the file.
  against('renderer', 'killed, a file damaged', (victim, { folder }, dice) => {
    signal(victim, 'SIGKILL');
    damageSavedFile(folder, dice);
  }),
  against('GPU process', 'killed', kill),
  against('GPU process', 'frozen', freeze),
];

export const READER_KILLS: readonly Fault[] = [
  against('mouse reader', 'killed', kill),
  against('mouse reader', 'frozen', freeze),
];

/** These cost no process its life, and so none its memory. */
export const NUISANCES: readonly Fault[] = [
  { name: 'mouse unplugged', inflict: replugMouse },
  {
    name: 'saved file damaged',
    async inflict({ folder }, dice) {
      damageSavedFile(folder, dice);
      return { isMended: () => true };
    },
  },
  { name: 'data folder unwritable', inflict: forbidWriting },
];

function against(role: Role, what: string, strike: Strike): Fault {
  return {
    name: `${role} ${what}`,
    async inflict(cafe, dice) {
      const inRole = (): Process[] => cafe.app.processes.filter((one) => one.role === role);
      const { picture } = cafe.eyes.sight;
      const [victim] = inRole();
      if (!victim) throw new Error(`The app has no ${role}`);
      strike(victim, cafe, dice);
      return {
        isMended: (sight) =>
          (role === 'mouse reader' ? sight.holdsPointer : sight.picture !== picture) &&
          inRole().some(({ pid }) => pid !== victim.pid),
      };
    },
  };
}

/** Always the last, which keeps the cursors in their order. The time runs from plugging it in. */
async function replugMouse(cafe: Cafe): Promise<Harm> {
  const hand = cafe.hands[cafe.hands.length - 1];
  const before = cafe.eyes.sight.cursors.length;
  await hand.unplug();
  await wait(cafe, UNPLUGGED_MS);
  await hand.plugIn();
  return { isMended: ({ cursors }) => cursors.length >= before };
}

async function forbidWriting(cafe: Cafe): Promise<Harm> {
  const { mode } = statSync(cafe.folder);
  chmodSync(cafe.folder, READ_ONLY);
  return {
    isMended: () => true,
    async relent() {
      await wait(cafe, UNWRITABLE_MS);
      chmodSync(cafe.folder, mode);
    },
  };
}
