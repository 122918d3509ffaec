import { expect } from '@playwright/test';
import { parseMoves } from '../../engine/cloth/notation.ts';
import { toPixels } from '../../renderer/layout/mat.ts';
import { all } from '../../scripts/driver/party.ts';
import type { Player } from '../../scripts/driver/player.ts';
import { dishesOn } from './dishReader.ts';

/** A different cloth for each seat. */
const OWN_MOVES = ['E1+', 'S1+ E1-', 'W2+', 'N3- W3+', 'S2+ W3+'];

const CLEAR_OF_THE_CLOTH = { x: 4.1, y: 3 };

/** All hold a flap at the same moment, and then all let go. */
export async function foldOwnMoves(players: Player[], dishReader) {
  const moves = players.map((_, seat) => parseMoves(OWN_MOVES[seat]));
  await all(players, (player, seat) => player.beginFold(moves[seat][0]));
  await all(players, async (player, seat) => {
    await player.endFold(moves[seat][0]);
    for (const move of moves[seat].slice(1)) await player.fold(move);
    await player.pointer.moveTo(toPixels(player.frame, CLEAR_OF_THE_CLOTH));
  });
  for (const { page, frame, pose } of players) {
    await expect.poll(() => dishReader.read(page, frame)).toEqual(dishesOn(pose.cloth));
  }
}
