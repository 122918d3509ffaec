import type { Page } from '@playwright/test';
import { expect } from '@playwright/test';
import { parseMoves } from '../../engine/cloth/notation.ts';
import { toPixels } from '../../renderer/table/layout/mat.ts';
import { button, heading } from '../../scripts/driver/menus.ts';
import { passTimeUntilVisible, poll } from '../../scripts/driver/page.ts';
import { all, pickDeck } from '../../scripts/driver/party.ts';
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

/** One star each makes a match of five last four rounds. */
export async function keepOneStar(player: Player): Promise<void> {
  await player.press('Options');
  for (const stars of ['2', '1']) {
    await player.press('Fewer stars');
    await expect(player.seat.getByRole('group', { name: 'stars' })).toHaveText(stars);
  }
  await player.press('Done');
}

/** All fill the order at once, and all but the last serve it. That puts out a last with one star. */
export async function playRound(page: Page, players: readonly Player[]): Promise<void> {
  await all(players, (player) => player.fillOrder());
  await all(players.slice(0, -1), (player) => player.serve());
  for (const { seat } of players.slice(0, -1)) await expect(seat).toContainText('Right!');
  await expect(page.getByRole('status')).toHaveText(`${players.at(-1)?.name} is out`);
  await players[0].pointer.click(button(page, /^(Next round|See the result)$/));
}

/** Plays a round for each player to be put out, from the last to the second. Player 1 wins. */
export async function playOut(page: Page, players: readonly Player[]): Promise<void> {
  for (let stillIn = players; stillIn.length > 1; stillIn = stillIn.slice(0, -1)) {
    if (stillIn !== players) await pickDeck(page, players);
    await playRound(page, stillIn);
  }
  await expect(heading(page, 'Player 1 wins!')).toBeVisible();
}
