import { expect } from '@playwright/test';
import { parseMove } from '../engine/cloth/notation.ts';
import { tilesOf } from '../engine/cloth/tiles.ts';
import { HOUSE_MENU } from '../engine/puzzle/decks.ts';
import { button, heading, press } from '../scripts/driver/menus.ts';
import { passTimeUntilVisible, poll } from '../scripts/driver/page.ts';
import { all, pickDeck, playersAt } from '../scripts/driver/party.ts';
import { Player } from '../scripts/driver/player.ts';
import { test } from './support/browser.ts';
import { Keyboard, Pad } from './support/buttons.ts';
import { startDrawing, stopDrawing } from './support/drawing.ts';
import { Finger } from './support/fingers.ts';
import {
  foldOwnMoves,
  keepOneStar,
  playRoundOrMatch,
  ROUND_OR_MATCH,
  startFromLobby,
} from './support/multiplayer.ts';

const seat = (page, name) => page.getByRole('region', { name, exact: true });

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test(`five fingers play ${ROUND_OR_MATCH} at once, around a screen that lies flat`, async ({
    page,
    dishReader,
  }) => {
    const fingers = await Finger.five(page);
    await fingers[0].click(button(page, 'Play together'));
    await expect(page.getByRole('alert')).toContainText('A browser cannot tell mice apart');
    await startDrawing(page);
    await fingers[0].click(button(page, 'Screen lies flat'));
    await all(fingers, (finger, number) =>
      finger.click(seat(page, `Seat ${number + 1}`).getByRole('button', { name: 'Sit here' })),
    );
    const players = await playersAt(page, fingers, true);
    await all(players, keepOneStar);
    await startFromLobby(page, players);

    await all(players, (player) => player.readOrder());
    await foldOwnMoves(players, dishReader);
    await stopDrawing(page);
    await all(players, (player) => player.press('Flatten'));
    await playRoundOrMatch(page, players);
  });

  test('a child has a head start and marked dishes; whoever is out folds on, unscored', {
    tag: '@full',
  }, async ({ page, dishReader }) => {
    const fingers = (await Finger.five(page)).slice(0, 3);
    await press(page, 'Play together');
    for (const finger of fingers) await finger.click(button(page, 'Sit here').first());
    const inLobby = (await playersAt(page, [...fingers, null, null])).slice(0, 3);
    await inLobby[0].press('Options');
    for (const control of ['More stars', 'Mark ordered dishes']) await inLobby[0].press(control);
    for (let step = 0; step < 4; step++) await inLobby[0].press('More seconds of head start');
    await keepOneStar(inLobby[2]);
    await startDrawing(page);
    await startFromLobby(page, inLobby);
    const players = await playersAt(page, fingers);
    const [child, expert, third] = players;

    const ordered = tilesOf(await child.readOrder()).map((tile) => HOUSE_MENU[tile]);
    await expect(expert.seat).toContainText('Starts in');
    await expect(expert.button('Serve')).toBeDisabled();
    await expect(child.seat.getByRole('img', { name: '4 stars' })).toBeVisible();
    // A marked tile is tinted and framed, and so no longer passes for the plain picture.
    await poll(() => dishReader.read(page, child.frame)).toEqual(
      HOUSE_MENU.filter((dish) => !ordered.includes(dish)),
    );

    await child.fillOrder();
    await child.serve();
    await expect(child.seat.getByRole('img', { name: 'Covered by a cloche' })).toBeVisible();
    await poll(() => dishReader.read(page, child.frame)).toEqual([]);
    await expert.fillOrder();
    await expert.serve();
    await fingers[0].click(button(page, 'Next round'));
    await pickDeck(page, players);

    await passTimeUntilVisible(third.seat.getByText('Fold on for fun'));
    await third.fold(parseMove('E2+'));
    await poll(() => dishReader.read(page, third.frame)).toHaveLength(8);
    await expect(third.button('Serve')).toHaveCount(0);
  });
});

/** From the title to the rematch, against one bot, with nothing but this device. */
async function playWholeMatch(page, device, takeSeat) {
  await device.click(button(page, 'Play together'));
  await takeSeat();
  await device.click(seat(page, 'Seat 2').getByRole('button', { name: 'Add a bot' }));
  await device.click(button(page, 'Rules'));
  await device.click(page.getByRole('radio', { name: 'Trainee' }));
  await device.click(page.getByRole('radio', { name: 'Beginner' }));
  await device.click(button(page, 'Done'));
  await device.click(button(page, 'Ready'));
  await passTimeUntilVisible(heading(page, 'Round 1'));

  const player = await Player.seated(page, 2, { name: 'Player 1' });
  for (const next of ['Next round', 'Next round', 'See the result']) {
    await device.fill(await player.readOrder());
    await device.tap('serve');
    await expect(player.seat).toContainText('Right!');
    await device.click(button(page, next));
  }
  await expect(heading(page, 'Player 1 wins!')).toBeVisible();
  await device.click(button(page, 'Rematch'));
  await device.tap('pause');
  await device.click(button(page, 'Resume'));
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a whole match is played by keyboard alone', async ({ page }) => {
  const keyboard = new Keyboard(page);
  await playWholeMatch(page, keyboard, () => keyboard.click(button(page, 'Sit here').first()));
});

test('a whole match is played by gamepad alone, which is missed when it goes', async ({ page }) => {
  const pad = await Pad.connect(page);
  await pad.tap('under');
  await playWholeMatch(page, pad, () => pad.tap('confirm'));
  await pad.disconnect();
  await expect(heading(page, 'Player 1’s gamepad is disconnected')).toBeVisible();
});
