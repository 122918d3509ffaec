import { create } from 'zustand';
import { parseMoves } from '../../engine/cloth/notation.ts';
import type { Result, Seat } from '../../engine/match/match.ts';
import { FLAT_POSE } from '../motion/swing.ts';
import { useChosenTiles } from './chosenTiles.ts';
import { useComfort } from './comfort.ts';
import { titleHands } from './freeHands.ts';
import { type GameState, type Table, useGame } from './game.ts';

/** A scene that is there to be watched, in which the camera is free. No input waits for it. */
export interface Show {
  readonly name: 'opening' | 'win' | 'loss';
  /** The seat whose mat it plays on. */
  readonly seat: Seat;
  /** On the clock of `performance.now`. Endlessly long ago where only its end is to be seen. */
  readonly startedAt: number;
  /** When somebody took hold of the cloth, and so wants the view for play. */
  readonly cutAt: number | null;
}

export const useShow = create<{ readonly show: Show | null }>(() => ({ show: null }));

const NAPKIN = parseMoves('E1+ W2+ S1+ N2+ E1+ S1+');
const OPENING_TEMPO = 0.78;
/** The first frames take a while to appear, and the first fold should not be lost in them. */
export const OPENING_WAIT_MS = 800;

/** Starts each show as its screen comes up, for the life of the window. */
export function connectShows(): void {
  useShow.setState({ show: startShow(useGame.getState()) });
  useGame.subscribe((game, previous) => {
    if (stageOf(game) !== stageOf(previous)) useShow.setState({ show: startShow(game) });
  });
  const { mat, hand } = titleHands;
  mat.onChange(() => mat.preview && cutOpening());
  hand.subscribe(cutOpening);
  useChosenTiles.subscribe(cutOpening);
  useComfort.subscribe(({ isMotionReduced }) => isMotionReduced && skipShow());
}

/** What a show would be about: a menu, practice, a match, or its result. */
function stageOf({ table, practice, menu }: GameState): unknown {
  if (!table) return practice?.activity ?? menu;
  return table.match.phase.name === 'over' ? table.match.phase.result : table.session;
}

function startShow({ table, practice, menu }: GameState): Show | null {
  if (practice) return null;
  const mayMove = !useComfort.getState().isMotionReduced;
  const timing = { startedAt: mayMove ? performance.now() : -Infinity, cutAt: null };

  if (table?.match.phase.name === 'over') {
    const { result } = table.match.phase;
    const name = result.winners.length > 0 ? 'win' : 'loss';
    return { name, seat: starringSeat(table, result), ...timing };
  }
  if (table || menu !== 'title' || !mayMove || titleHands.mat.pose !== FLAT_POSE) return null;
  titleHands.mat.unfoldForShow(NAPKIN, OPENING_TEMPO, OPENING_WAIT_MS);
  return { ...timing, name: 'opening', seat: 0, startedAt: timing.startedAt + OPENING_WAIT_MS };
}

/** A person before a bot, among the winners if there are any. */
function starringSeat({ guests }: Table, { winners }: Result): Seat {
  const seats = winners.length > 0 ? winners : guests.map((_, seat) => seat);
  return seats.find((seat) => guests[seat].kind === 'person') ?? seats[0];
}

function skipShow(): void {
  const { show } = useShow.getState();
  if (show) useShow.setState({ show: { ...show, startedAt: -Infinity } });
}

function cutOpening(): void {
  const { show } = useShow.getState();
  if (show?.name === 'opening' && show.cutAt === null)
    useShow.setState({ show: { ...show, cutAt: performance.now() } });
}
