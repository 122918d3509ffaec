import { type Cloth, FLAT } from '../cloth/cloth.ts';
import type { Hand } from '../cloth/hand.ts';
import type { TimedAction } from './match.ts';
import { newMatch, reduce } from './reducer.ts';
import type { Settings } from './settings.ts';
import { hasOwnOrders } from './settings.ts';

/**
 * A log with the same verdicts, stars and times, and only the moves that led to a cloth as it lay at
 * a check. It must end between rounds or at a check, since it loses the cloths still being folded.
 */
export function shortenedLog(
  seed: number,
  settings: Settings,
  log: readonly TimedAction[],
): TimedAction[] {
  const isKept = log.map(({ type }) => !['move', 'undo', 'flatten'].includes(type));
  const placeInLog = new Map<Hand['history'][number], number>();
  // Levels go by the times of the moves, so none of those can be spared.
  if (hasOwnOrders(settings)) return [...log];
  let match = newMatch(seed, settings);
  for (const [place, action] of log.entries()) {
    const before = match;
    match = reduce(before, action);
    if (match === before) continue;
    if (action.type === 'move') {
      const { history } = match.players[action.seat].hand;
      placeInLog.set(history[history.length - 1], place);
    } else if (match.phase.name === 'check' && before.phase.name !== 'check') {
      const ways = new Set(match.players.flatMap(({ hand }) => withoutDetours(hand)));
      for (const [entry, made] of placeInLog) isKept[made] = ways.has(entry);
      placeInLog.clear();
    }
  }
  return log.filter((_, place) => isKept[place]);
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
