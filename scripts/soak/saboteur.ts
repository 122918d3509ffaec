import { HEALTHY_MS } from '../../electron/recovery/backoff.ts';
import type { Dice } from '../../engine/dice.ts';
import { type Cafe, wait } from './cafe.ts';
import { Comeback } from './comeback.ts';
import { type Fault, type Harm, NUISANCES, PAGE_KILLS, READER_KILLS } from './faults.ts';
import { KILLS_BEGIN } from './memory.ts';
import type { Sight } from './sight.ts';

const NUISANCE_EVERY_MS = 60_000;
/** After this, the watchdog has no cause to back off. */
const KILL_EVERY_MS = HEALTHY_MS + 2000;
const GIVE_UP_MS = 60_000;
/** What a recovery still sets off after play has come back is put down to its fault. */
const AFTERMATH_MS = 1500;
const WIGGLE = { everyMs: 40, counts: [4, 4, 4, -4, -4, -4] };

/** Throws in one fault after another, while people play, each kind in its turn. */
export async function throwFaults(cafe: Cafe, dice: Dice, shareDone: () => number): Promise<never> {
  const [nuisances, readerKills, pageKills] = [NUISANCES, READER_KILLS, PAGE_KILLS].map((faults) =>
    inTurn(faults, dice),
  );
  while (shareDone() < KILLS_BEGIN) {
    const next = performance.now() + NUISANCE_EVERY_MS;
    await throwIn(cafe, nuisances.next().value, dice);
    await cafe.eyes.until(
      () => performance.now() > next || shareDone() >= KILLS_BEGIN,
      cafe.closing,
    );
  }
  for (;;) {
    for (const kills of [readerKills, pageKills]) {
      cafe.journal.wantsPlayers = true;
      await throwIn(cafe, kills.next().value, dice);
    }
    cafe.journal.wantsPlayers = false;
    await wait(cafe, KILL_EVERY_MS);
  }
}

function* inTurn(faults: readonly Fault[], dice: Dice): Generator<Fault, never> {
  for (;;) yield* dice.shuffle(faults);
}

function isInPlay({ journal }: Cafe, sight: Sight): boolean {
  const hasCursor = sight.cursors.some(({ number, position }) => number !== null && position);
  return journal.people > 0 && hasCursor && sight.order.length > 0;
}

async function throwIn(cafe: Cafe, fault: Fault, dice: Dice): Promise<void> {
  const { eyes, journal, closing } = cafe;
  await eyes.until((sight) => isInPlay(cafe, sight), closing);
  journal.fault = fault.name;
  const harm = await fault.inflict(cafe, dice);
  const thrownAt = performance.now();
  if (await comesBack(cafe, harm)) {
    journal.recoveries.push({ fault: fault.name, ms: performance.now() - thrownAt });
  } else {
    journal.stuck = `Play was not possible ${GIVE_UP_MS / 1000} s after: ${fault.name}`;
  }
  await wait(cafe, AFTERMATH_MS);
  journal.fault = null;
  await harm.relent?.();
}

async function comesBack(cafe: Cafe, harm: Harm): Promise<boolean> {
  const giveUpAt = performance.now() + GIVE_UP_MS;
  const comeback = new Comeback(harm.isMended);
  let seen = cafe.eyes.sight;
  for (let step = 0; performance.now() < giveUpAt; step++) {
    const counts = WIGGLE.counts[step % WIGGLE.counts.length];
    for (const { pointer } of cafe.hands) pointer?.move(counts, counts);
    await wait(cafe, WIGGLE.everyMs);

    const { sight } = cafe.eyes;
    if (sight !== seen && comeback.isShownBy(sight)) return true;
    seen = sight;
  }
  return false;
}
