import { chmodSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { HEALTHY_MS } from '../../electron/recovery/timers.ts';
import type { Dice } from '../../engine/dice.ts';
import type { Snapshot } from './injected/watcher.ts';
import { type Process, type Role, readIfThere, sendSignal } from './processes.ts';
import type { Visitors } from './visitors.ts';

/** The share of the run after which processes are killed. */
export const KILLS_BEGIN = 0.75;
const MINOR_FAULT_EVERY_MS = 60_000;
/** After this, the watchdog has no cause to back off. */
const KILL_EVERY_MS = HEALTHY_MS + 2000;
const GIVE_UP_MS = 60_000;
/** What a recovery still sets off after play is possible again is put down to its fault. */
const AFTERMATH_MS = 1500;

type Check = (snapshot: Snapshot) => boolean;
/** A fault does its damage, and then calls `recover` with a check that the damage is repaired. */
type Fault = (
  visitors: Visitors,
  recover: (isRepaired?: Check) => Promise<void>,
  dice: Dice,
) => Promise<void>;

const PAGE_KILLS: Record<string, Fault> = {
  'renderer killed': against('renderer', 'SIGKILL'),
  'renderer frozen': against('renderer', 'SIGSTOP'),
  'renderer in an endless loop': against('renderer', 'loop'),
  // Only a new page reads the file.
  async 'renderer killed, a file damaged'(visitors, recover, dice) {
    const recovery = against('renderer', 'SIGKILL')(visitors, recover, dice);
    damageSavedFile(visitors.kiosk.folder, dice);
    await recovery;
  },
  'GPU process killed': against('GPU process', 'SIGKILL'),
  'GPU process frozen': against('GPU process', 'SIGSTOP'),
};

const READER_KILLS: Record<string, Fault> = {
  'mouse reader killed': against('mouse reader', 'SIGKILL'),
  'mouse reader frozen': against('mouse reader', 'SIGSTOP'),
};

/** These end no process, so they hide no leak. */
const MINOR_FAULTS: Record<string, Fault> = {
  // Always the last mouse, which keeps the cursors in their order.
  async 'mouse unplugged'({ kiosk, pointers }, recover) {
    const before = kiosk.snapshot.cursors.length;
    await pointers.at(-1)?.unplug();
    await kiosk.wait(1500);
    await pointers.at(-1)?.plugIn();
    await recover(({ cursors }) => cursors.length >= before);
  },
  async 'saved file damaged'({ kiosk }, recover, dice) {
    damageSavedFile(kiosk.folder, dice);
    await recover();
  },
  async 'data folder unwritable'({ kiosk }, recover) {
    chmodSync(kiosk.folder, 0o500);
    await recover()
      .then(() => kiosk.wait(20_000))
      .finally(() => chmodSync(kiosk.folder, 0o700));
  },
};

const FAULTS = { ...PAGE_KILLS, ...READER_KILLS, ...MINOR_FAULTS };
export const FAULT_NAMES: readonly string[] = Object.keys(FAULTS);

function against(role: Role, method: 'SIGKILL' | 'SIGSTOP' | 'loop'): Fault {
  return ({ kiosk }, recover) => {
    const inRole = (): Process[] => kiosk.processes.filter((process) => process.role === role);
    const [target] = inRole();
    if (!target) throw new Error(`The app has no ${role}`);
    const { contextId } = kiosk.snapshot;
    if (method === 'loop') void kiosk.send('run', 'for (;;);');
    else sendSignal(target, method);
    return recover(
      (now) =>
        (role === 'mouse reader' ? now.hasPointerLock : now.contextId !== contextId) &&
        inRole().some(({ pid }) => pid !== target.pid),
    );
  };
}

/** Cuts the file short, as a failing disk might. One that is not there yet is left empty. */
function damageSavedFile(folder: string, dice: Dice): void {
  const file = path.join(folder, dice.pick(['match.json', 'records.json']));
  const text = readIfThere(file);
  writeFileSync(file, text.slice(0, dice.between(0, text.length)));
}

/** Injects one fault after another while people play, each kind in its turn. */
export async function injectFaults(
  visitors: Visitors,
  dice: Dice,
  shareDone: () => number,
): Promise<never> {
  const { kiosk } = visitors;
  function* inTurn(faults: object): Generator<string, never> {
    for (;;) yield* dice.shuffle(Object.keys(faults));
  }
  const [minor, ofReader, ofPage] = [MINOR_FAULTS, READER_KILLS, PAGE_KILLS].map(inTurn);
  while (shareDone() < KILLS_BEGIN) {
    const nextAt = performance.now() + MINOR_FAULT_EVERY_MS;
    await inject(minor.next().value, visitors, dice);
    await kiosk.until(() => performance.now() > nextAt || shareDone() >= KILLS_BEGIN);
  }
  for (;;) {
    visitors.isRoundWanted = true;
    for (const kills of [ofReader, ofPage]) await inject(kills.next().value, visitors, dice);
    visitors.isRoundWanted = false;
    await kiosk.wait(KILL_EVERY_MS);
  }
}

async function inject(fault: string, visitors: Visitors, dice: Dice): Promise<void> {
  const { kiosk, pointers } = visitors;
  const recover = async (isRepaired: Check = () => true): Promise<void> => {
    const startedAt = performance.now();
    const isPlayable = playableDetector(isRepaired);
    for (let step = 0; !isPlayable(kiosk.snapshot); step++) {
      if (performance.now() - startedAt > GIVE_UP_MS)
        kiosk.results.stuck = `Play was not possible ${GIVE_UP_MS / 1000} s after: ${fault}`;
      // The mice are moved to and fro, to see when the page hears them.
      const counts = step % 6 < 3 ? 4 : -4;
      for (const pointer of pointers) pointer.move(counts, counts);
      await kiosk.wait(40);
    }
    kiosk.results.recoveries.push({ fault, ms: performance.now() - startedAt });
    await kiosk.wait(AFTERMATH_MS);
    kiosk.results.isInFault = false;
  };
  await kiosk.until(({ cursors, order }) => {
    const isSeated = cursors.some(({ isNumbered, position }) => isNumbered && position);
    return visitors.present > 0 && isSeated && order !== null;
  });
  kiosk.results.isInFault = true;
  await FAULTS[fault](visitors, recover, dice);
}

/** Play is possible once the table is drawn, there is something to press, and a mouse is heard. */
export function playableDetector(isRepaired: Check): Check {
  let previous: Snapshot | null = null;
  return (now) => {
    const before = previous;
    previous = now.contextId && isRepaired(now) ? now : null;
    if (!previous || before?.contextId !== now.contextId) return false;
    const hasCursorMoved = now.cursors.some(({ position }, index) => {
      const earlier = before.cursors[index]?.position;
      return position && earlier && position.x !== earlier.x;
    });
    // A new page has no pointer lock until it is clicked, and so draws no cursors.
    const hasHeard = now.hasPointerLock ? hasCursorMoved : now.systemMoves > before.systemMoves;
    return hasHeard && (now.isAttract || now.buttons.length > 0);
  };
}
