// Every screen of the game in every language. The kiosk's are in kioskTour.e2e.ts.

import { expect } from '@playwright/test';
import en from '../assets/locales/en.json' with { type: 'json' };
import { parseMove } from '../engine/cloth/notation.ts';
import { button, choose, heading, press, setUp } from '../scripts/driver/menus.ts';
import { playersAt } from '../scripts/driver/party.ts';
import { Player } from '../scripts/driver/player.ts';
import { Pad } from './support/buttons.ts';
import { Learner } from './support/learner.ts';
import { tourOf } from './support/tour/looks.ts';

tourOf('the title screen and its dialogs', async (page, tour) => {
  await tour.stop('title', button(page, 'Play'));
  for (const dialog of ['Language', 'Comfort', 'Settings', 'How to play']) {
    await press(page, dialog);
    await tour.stop(dialog, heading(page, dialog));
    await page.keyboard.press('Escape');
  }

  await press(page, 'How to play');
  for (const topic of (await page.getByRole('radio').allTextContents()).slice(1)) {
    await choose(page, 'Topic', topic);
    await tour.stop(topic, page.getByRole('radio', { name: topic, checked: true }));
  }
  await press(page, 'The rules');
  for (const { name, caption } of Object.values(en.rulebook).filter((chapter) => chapter.name)) {
    await choose(page, 'Chapters', name);
    await tour.stop(`rules, ${name}`, page.getByText(caption));
  }
});

tourOf('setting up, and a match of five', async (page, tour) => {
  await setUp(page, 5);
  // Two people who never serve keep the round from ending.
  for (const seat of [2, 3]) await choose(page, `Seat ${seat}`, 'Person');
  await page.getByRole('textbox').nth(1).fill('王김נЖ');
  await choose(page, 'Cards', 'Beginner');
  await choose(page, 'Basic cards for', 'First rounds');
  await choose(page, 'Fold limit', 'Par +');
  for (const option of ['Time limit', 'Family']) await press(page, option);
  await tour.stop('set-up, all open', button(page, 'Start'));

  for (const option of ['Time limit', 'Family', 'Last call']) await press(page, option);
  await choose(page, 'Cards', 'Standard');
  await press(page, 'Start');
  await tour.stop('who cooked', heading(page, en.whoCooked.heading));
  await press(page, 'Player 1');
  const deck = page.getByRole('button', { name: /^Basic/, disabled: false });
  await tour.stop('picking', deck);
  await tour.stopTimeAt('count', page.getByText(en.board.ready), () => deck.click());
  const player = await Player.seated(page, 5, { name: 'Player 1' });
  await player.readOrder();
  await page.keyboard.press('d');
  await tour.stop('folding', page.locator('[data-waiting-tap]'));
  await player.serve();
  await tour.stop('served', page.getByText('Served 1st'));
  await page.keyboard.press('Escape');
  await tour.stop('pause', heading(page, 'Paused'));

  await page
    .locator('canvas')
    .evaluate((canvas) =>
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
  await tour.stop('picture lost', page.getByText(en.trouble.pictureLost));

  await page.reload();
  await tour.stop('cut off', heading(page, en.cutOff.heading));
});

// Each of these numbers gives the seats and the board another shape.
for (const seats of [3, 4, 5]) {
  tourOf(`the check at a table of ${seats}`, async (page, tour) => {
    await setUp(page, seats);
    for (let seat = 2; seat <= seats; seat++) await choose(page, `Seat ${seat}`, 'Person');
    await press(page, 'Start');
    await press(page, 'Player 1');
    await page.getByRole('button', { name: /^Basic/, disabled: false }).click();
    const [right, wrong, ...others] = await playersAt(page, new Array(seats).fill(undefined));
    await right.fillOrder();
    await wrong.fold(parseMove('S2+'));
    await wrong.fold(parseMove('E2+'));
    for (const player of others) await player.press('Give up');
    for (const player of [right, wrong]) await player.serve();
    await tour.stop('check', wrong.seat.getByText('Missing', { exact: true }));
  });
}

tourOf('a solo game to its end', async (page, tour) => {
  await setUp(page, 1);
  await choose(page, 'Cards', 'Mixed');
  await tour.stop('set-up, solo', button(page, 'Start'));
  await press(page, 'Start');
  const player = await Player.seated(page, 1);
  for (const outcome of ['Right!', 'Wrong', 'Gave up']) {
    await page.getByRole('button', { name: /^Mixed/, disabled: false }).click();
    await (outcome === 'Right!' ? player.fillOrder() : player.readOrder());
    await player.press(outcome === 'Gave up' ? 'Give up' : 'Serve');
    await tour.stop(`check, ${outcome}`, player.seat.getByText(outcome).first());
    await press(page, 'Next round');
  }
  await page.getByRole('button', { name: /^Mixed/, disabled: false }).click();
  await player.readOrder();
  await tour.stop('folding alone', player.card);
  await player.fold(parseMove('S1+'));
  await player.press('Give up');
  await press(page, 'Show me');
  await tour.stop('review', button(page, 'Got it'));
  await press(page, 'Got it');
  await press(page, 'See the result');
  await tour.stop('result', heading(page, 'Out of stars'));
});

tourOf('the lobby, and a pad that is unplugged', async (page, tour) => {
  await press(page, 'Play together');
  await tour.stop('lobby, empty', button(page, 'Rules'));
  await press(page, 'Rules');
  await tour.stop('lobby rules', heading(page, 'Rules'));
  await page.keyboard.press('Escape');
  await press(page, 'Test mice');
  await tour.stop('test mice', heading(page, 'Test mice'));
  await page.keyboard.press('Escape');

  await button(page, 'Sit here').first().click();
  const pad = await Pad.connect(page);
  await pad.tap('under');
  await expect(page.getByRole('region', { name: 'Player 2' })).toBeVisible();
  await button(page, 'Add a bot').first().click();
  await button(page, 'Options').first().click();
  await tour.stop('lobby, seated', button(page, 'Done'));
  await press(page, 'Done');
  await press(page.getByRole('region', { name: 'Player 1' }), 'Leave');
  await pad.click(button(page, 'Ready'));
  await expect(heading(page, en.whoCooked.heading)).toBeVisible();
  await pad.disconnect();
  await tour.stop('unplugged', button(page, /^Let a bot play/));
});

tourOf('the lessons and the journey', async (page, tour) => {
  const learner = new Learner(page);
  await press(page, 'Play');
  await tour.stop('lesson', learner.advice);
  await learner.fillOrder();
  await tour.stop('lesson, done', button(page, 'Next lesson'));
  await press(page, 'Lesson 3');
  await tour.stop('last lesson', heading(page, en.lessons.names.diagonal));
  await page.keyboard.press('Escape');

  await press(page, 'On your own');
  await tour.stop('on your own', heading(page, 'On your own'));
  await press(page, /^Journey/);
  await tour.stop('journey', button(page, 'Carry on'));
  await press(page, 'Carry on');
  await (await Player.seated(page, 1)).fold(parseMove('S1+'));
  await press(page, 'Serve');
  await tour.stop('trip, wrong', page.getByText('Wrong', { exact: true }));
  await press(page, 'Flatten');
  await press(page, 'Hint');
  await press(page, 'How?');
  await tour.stop('trip, hint', learner.advice);
  await learner.fillOrder();
  await tour.stop('trip, medal', button(page, 'Next order'));
});

tourOf('a rush, and free fold', async (page, tour) => {
  await press(page, 'On your own');
  const firstCount = page.getByRole('strong').filter({ hasText: en.board.count[0] });
  await tour.stopTimeAt('rush, count', firstCount, () => press(page, /^Today’s rush/));
  await press(page, 'Skip');
  await tour.stop('rush', page.getByRole('timer'));
  await press(page, 'Pause');
  await tour.stop('rush, paused', button(page, 'End the rush'));
  await press(page, 'End the rush');
  await tour.stop('rush, over', button(page, 'Again'));
  await button(page.getByRole('dialog'), 'Back').click();

  await press(page, /^Free fold/);
  await tour.stop('free fold', page.getByText(en.free.picker.invitation, { exact: true }));
  for (const dish of ['Pizza', 'Doughnut']) await press(page, dish);
  await tour.stop('free fold, no', page.getByText(en.free.picker.cannotNote));
  for (const dish of ['Doughnut', 'Coffee']) await press(page, dish);
  await tour.stop('free fold, yes', page.getByText(en.free.picker.notShown));
});

tourOf('profiles, and a notice that they are damaged', async (page, tour) => {
  await press(page, 'Playing: Guest');
  await tour.stop('profiles', heading(page, en.profiles.heading));
  await press(page, 'New profile');
  await tour.stop('new profile', page.getByRole('textbox'));
  await page.getByRole('textbox').fill('王김נЖ');
  await press(page, 'Done');
  await tour.stop('profiles, one', button(page, 'Rename'));
  await press(page, 'Delete');
  await tour.stop('deleting a profile', page.getByText(en.profiles.confirm.note));

  await page.evaluate(() => localStorage.setItem('crease-cafe/profiles', '{'));
  await page.reload();
  await tour.stop('notice', page.getByRole('alert'));
});
