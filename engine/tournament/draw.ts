import type { Dice } from '../dice.ts';
import type { Heat } from '../formats/tournament.ts';

const SHUFFLES = 12;

/** Splits players into as few heats as fit the table, with as few opponents met again as can be found. */
export function drawHeats(
  players: readonly number[],
  seats: number,
  played: readonly Heat[],
  dice: Dice,
): number[][] {
  const meetings = new Map<string, number>();
  for (const heat of played)
    for (const pair of pairsOf(heat.players)) meetings.set(pair, (meetings.get(pair) ?? 0) + 1);
  // Squared, so that meeting somebody a third time is worse than meeting two people again.
  const repeatsIn = (heat: readonly number[]): number =>
    pairsOf(heat).reduce((sum, pair) => sum + (meetings.get(pair) ?? 0) ** 2, 0);
  const repeatsOf = (heats: number[][]): number =>
    heats.reduce((sum, heat) => sum + repeatsIn(heat), 0);

  const count = Math.ceil(players.length / seats);
  let best: number[][] | null = null;
  for (let shuffle = 0; shuffle < SHUFFLES && (!best || repeatsOf(best) > 0); shuffle++) {
    const shuffled = dice.shuffle(players);
    const heats = Array.from({ length: count }, (_, heat) =>
      shuffled.filter((_, place) => place % count === heat),
    );
    while (swapForBetter(heats, repeatsIn));
    if (!best || repeatsOf(heats) < repeatsOf(best)) best = heats;
  }
  return best ?? [];
}

/** Swaps two players of different heats, if any swap leaves fewer repeats. */
function swapForBetter(heats: number[][], repeatsIn: (heat: readonly number[]) => number): boolean {
  for (const [index, one] of heats.entries()) {
    for (const other of heats.slice(index + 1)) {
      const before = repeatsIn(one) + repeatsIn(other);
      for (const [a, b] of before > 0 ? one.flatMap((_, a) => other.map((_, b) => [a, b])) : []) {
        if (repeatsIn(one.with(a, other[b])) + repeatsIn(other.with(b, one[a])) >= before) continue;
        [one[a], other[b]] = [other[b], one[a]];
        return true;
      }
    }
  }
  return false;
}

function pairsOf(players: readonly number[]): string[] {
  return players.flatMap((one) =>
    players.filter((other) => one < other).map((other) => `${one} ${other}`),
  );
}
