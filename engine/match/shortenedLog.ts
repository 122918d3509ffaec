import type { Cloth } from '../cloth/cloth.ts';
import { FLAT } from '../cloth/cloth.ts';
import type { Hand } from '../cloth/hand.ts';
import type { TimedAction } from './match.ts';
import { newMatch, reduce } from './reducer.ts';
import { seatsFolding } from './round.ts';
import type { Settings } from './settings.ts';
/**
 * A log with the same verdicts, stars and times, and only the moves that led to a served cloth. It
 * must end between rounds or at a check, since it loses the cloths that are still being folded.
 */
export function shortenedLog(
  seed: number,
  settings: Settings,
  log: readonly TimedAction[],
): TimedAction[] {
  const kept: TimedAction[] = [];
  let match = newMatch(seed, settings);
  for (const action of log) {
    if (action.type === 'serve') {
      for (const seat of seatsFolding(match).filter((one) => action.seats.includes(one))) {
        for (const { step, at } of withoutDetours(match.players[seat].hand))
          kept.push({ type: 'move', move: step.move, seat, at });
      }
    }
    if (!['move', 'undo', 'flatten'].includes(action.type)) kept.push(action);
    match = reduce(match, action);
  }
  return kept;
}

/** Leaves out every run of moves that ended where it began, such as turning over twice. */
function withoutDetours({ history }: Hand): Hand['history'] {
  const way: Hand['history'][number][] = [];
  const cloths = [keyOf(FLAT)];
  for (const entry of history) {
    const cloth = keyOf(entry.step.after);
    const earlier = cloths.indexOf(cloth);
    if (earlier < 0) {
      cloths.push(cloth);
      way.push(entry);
    } else {
      cloths.splice(earlier + 1);
      way.splice(earlier);
    }
  }
  return way;
}

function keyOf({ stacks, mirrored }: Cloth): string {
  return JSON.stringify([stacks, mirrored.x, mirrored.y]);
}
