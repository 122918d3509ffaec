import type { Page } from '@playwright/test';
import { parseMoves } from '../../engine/cloth/notation.ts';
import { toPixels } from '../../renderer/table/layout/mat.ts';
import { passTimeUntilVisible } from '../../scripts/driver/clock.ts';
import { button } from '../../scripts/driver/menus.ts';
import { poll } from '../../scripts/driver/page.ts';
import { all, pickDeck, playOut, playRound } from '../../scripts/driver/party.ts';
import type { Player } from '../../scripts/driver/player.ts';
import { IS_FULL_RUN } from '../../scripts/lib/fullTests.ts';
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
  const frames = players.map(({ frame }) => frame);
  await poll(() => dishReader.readAll(players[0].page, frames)).toEqual(
    players.map(({ pose }) => dishesOn(pose.cloth)),
  );
}

/** All say that they are ready, and Player 1 starts the first round. */
export async function startFromLobby(page: Page, players: Player[]) {
  await all(players, (player) => player.press('Ready'));
  await passTimeUntilVisible(button(page, 'Player 1'));
  await players[0].pointer.click(button(page, 'Player 1'));
  await pickDeck(page, players);
}

export const ROUND_OR_MATCH = IS_FULL_RUN ? 'a whole match' : 'a round';
export const playRoundOrMatch = IS_FULL_RUN ? playOut : playRound;
