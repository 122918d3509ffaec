import { expect, type Page } from '@playwright/test';
import { parseMoves } from '../../engine/cloth/notation.ts';
import { toPixels } from '../../renderer/layout/mat.ts';
import { dishesOn } from './dishReader.ts';
import { button, heading } from './menus.ts';
import { Player } from './player.ts';

/** A different cloth for each seat. */
const OWN_MOVES = ['E1+', 'S1+ E1-', 'W2+', 'N3- W3+', 'S2+ W3+'];

const CLEAR_OF_THE_CLOTH = { x: 4.1, y: 3 };

export const all = (players, act) => Promise.all(players.map(act));

export function playersAt(page: Page, pointers, isTableTop = false) {
  return all(pointers, (pointer, seat) =>
    Player.seated(page, pointers.length, { seat, name: `Player ${seat + 1}`, pointer, isTableTop }),
  );
}

/** One star each makes a match of five last four rounds. */
export async function keepOneStar(player: Player) {
  await player.press('Options');
  for (const stars of ['2', '1']) {
    await player.press('Fewer stars');
    await expect(player.seat.getByRole('group', { name: 'stars' })).toHaveText(stars);
  }
  await player.press('Done');
}

export async function pickDeck(page: Page, players: Player[]) {
  const status = page.getByRole('status');
  await expect(status).toHaveText(/^Player \d (picks|turns)/);
  const prompt = await status.textContent();
  await players.find(({ name }) => prompt.startsWith(name)).pointer.click(button(page, /^Basic/));
}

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

/** All fill the order at once, and all but the last of those still in serve it. Player 1 wins. */
export async function playOut(page: Page, players: Player[]) {
  for (let stillIn = players; stillIn.length > 1; stillIn = stillIn.slice(0, -1)) {
    if (stillIn !== players) await pickDeck(page, players);
    await all(stillIn, (player) => player.fillOrder());
    await all(stillIn.slice(0, -1), (player) => player.serve());
    for (const { seat } of stillIn.slice(0, -1)) await expect(seat).toContainText('Right!');
    await expect(page.getByRole('status')).toHaveText(`${stillIn.at(-1).name} is out`);
    await players[0].pointer.click(button(page, /^(Next round|See the result)$/));
  }
  await expect(heading(page, 'Player 1 wins!')).toBeVisible();
}
