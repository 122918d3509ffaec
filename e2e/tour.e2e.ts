// Every screen of the game in every language. Those that need the kiosk's shell are in
// desktop/kioskTour.e2e.ts.

import { test } from '@playwright/test';
import en from '../assets/locales/en.json' with { type: 'json' };
import { button, heading, press } from '../scripts/driver/menus.ts';
import { passTimeUntilVisible } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { choose, setUp } from './support/matches.ts';
import { mount, tourOf } from './support/tour/browserTour.ts';

// One worker takes them all, so that their page is built once.
test.describe.configure({ mode: 'default' });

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
  await tour.stop('count', page.getByText(en.board.ready), () => deck.click());
  const player = await Player.seated(page, 5, { name: 'Player 1' });
  await player.readOrder();
  await page.keyboard.press('d');
  await tour.stop('folding', page.locator('[data-waiting-tap]'));
  await page.keyboard.press('ArrowRight');
  await player.serve();
  await tour.stop('served', page.getByText('Served 1st'));
  await page.keyboard.press('Escape');
  await tour.stop('pause', heading(page, 'Paused'));
  await press(page, 'Leave the match');
  await tour.stop('leaving the match', button(page, 'Stay'));
  await press(page, 'Stay');

  await page
    .locator('canvas')
    .evaluate((canvas) =>
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
  await tour.stop('picture lost', page.getByText(en.trouble.pictureLost));

  await page.reload();
  await tour.stop('cut off', heading(page, en.cutOff.heading));
});

tourOf('the check', async (page, tour) => {
  // Each of these numbers gives the seats and the board another shape.
  for (const people of [3, 4, 5]) {
    const outcomes = ['right', 'wrong', ...new Array(people - 2).fill('givesUp')];
    await mount(page, 'match', { people, rounds: [outcomes] });
    await tour.stop(`check of ${people}`, page.getByText('Missing', { exact: true }));
  }
});

tourOf('a solo game', async (page, tour) => {
  await setUp(page, 1);
  await choose(page, 'Cards', 'Mixed');
  await tour.stop('set-up, solo', button(page, 'Start'));

  const solo = { people: 1, variants: { decks: { kind: 'mixed' }, timeLimitSeconds: 60 } };
  await mount(page, 'match', { ...solo, rounds: [[]] });
  await tour.stop('folding alone', page.getByRole('figure', { name: 'Order' }));
  for (const [outcome, verdict] of Object.entries({
    right: 'Right!',
    wrong: 'Wrong',
    givesUp: 'Gave up',
  })) {
    await mount(page, 'match', { ...solo, rounds: [[outcome]] });
    await tour.stop(`check, ${outcome}`, heading(page, verdict));
  }
  await press(page, 'Show me');
  await tour.stop('review', button(page, 'Got it'));
  await mount(page, 'match', { ...solo, rounds: new Array(3).fill(['givesUp']), isCleared: true });
  await tour.stop('result', heading(page, 'Out of stars'));
  const variants = { ...solo.variants, familyRounds: 1 };
  await mount(page, 'match', { people: 1, variants, rounds: [['givesUp']], isCleared: true });
  await tour.stop('result, no stars', heading(page, en.result.noStars));
});

tourOf('the lobby, and a pad that is unplugged', async (page, tour) => {
  await mount(page, 'lobby');
  await tour.stop('lobby, empty', button(page, 'Rules'));
  for (const dialog of ['Rules', 'Test mice']) {
    await press(page, dialog);
    await tour.stop(`lobby, ${dialog}`, heading(page, dialog));
    await page.keyboard.press('Escape');
  }

  await mount(page, 'lobby', { devices: ['systemMouse', 'pad-0', null] });
  await button(page, 'Options').first().click();
  await tour.stop('lobby, seated', button(page, 'Done'));
  await page.keyboard.press('Escape');
  await tour.stop('leaving the lobby', button(page, 'Stay'));
  await mount(page, 'padQuestion');
  await tour.stop('a pad’s buttons', page.getByText(en.pad.noMore));
  await mount(page, 'unpluggedPad');
  await tour.stop('unplugged', button(page, /^Let a bot play/));
});

tourOf('Dinner service, an even table and an evening', async (page, tour) => {
  for (const people of [1, 3, 5]) {
    await mount(page, 'ownOrders', { people, isDinner: true, passes: people === 3 ? 0 : 3 });
    await tour.stop(`dinner for ${people}`, button(page, 'Pass').first());
  }
  await passTimeUntilVisible(heading(page, 'Tips: 0'));
  await tour.stop('dinner, over', heading(page, 'Tips: 0'));
  await mount(page, 'ownOrders', { people: 4 });
  await button(page, 'Hint').first().click();
  await tour.stop('even table', page.getByRole('note'));
  await mount(page, 'evening');
  await tour.stop('evening', button(page, en.even.offer));
});

tourOf('a crowded kiosk', async (page, tour) => {
  await mount(page, 'kioskLobby');
  await tour.stop('lobby', button(page, 'Join the queue'));
  await mount(page, 'kioskResult', { people: 5 });
  await tour.stop('five scores', button(page, 'Sign the board').first());
});

tourOf('adding phones', async (page, tour) => {
  await mount(page, 'phones', { trouble: 'noNetwork' });
  await press(page, 'Add phones');
  await tour.stop('invitation', page.getByText(en.phones.steps.join));
  await tour.stop('nobody arrives', button(page, '10.0.0.7'));
  await page.evaluate(() => window.failPhones());
  await tour.stop('no network', button(page, 'Try again'));
  for (const count of [8, 32]) {
    await mount(page, 'phones', { count, areAsking: true });
    await press(page, 'Add phones');
    await tour.stop(`${count} phones`, button(page, /Let in$/).first());
  }
});

tourOf('a tournament', async (page, tour) => {
  await mount(page, 'tournament');
  await tour.stop('signing up', button(page, 'Sign up'));
  await press(page, 'Sign up');
  await tour.stop('a name', button(page, 'Shift'));
  await press(page, 'Cancel');
  await press(page, 'Organise');
  await page.getByRole('textbox').fill('Ann, Ben');
  await press(page, 'Add');
  await tour.stop('roster', page.getByRole('alert'));
  await mount(page, 'tournament', { heats: 8 });
  await tour.stop('next up', button(page, 'Take your seats'));
  await press(page, 'Organise');
  await choose(page, 'Organise', 'Results');
  await tour.stop('results', button(page, 'Stage 1, heat 1'));
  await press(page, 'Stage 1, heat 1');
  await tour.stop('correcting', button(page, 'Replay this heat'));
  await press(page, 'Done');
  await press(page, 'Take your seats');
  await tour.stop('sitting down', page.getByText(en.lobby.prompts.findName));
  await mount(page, 'tournament', { heats: 99 });
  await tour.stop('podium', heading(page, /wins!/));
});

tourOf('the lessons and the journey', async (page, tour) => {
  const advice = page.getByRole('note');
  await mount(page, 'lesson');
  await tour.stop('lesson', advice);
  await mount(page, 'lesson', { isServed: true });
  await tour.stop('lesson, done', button(page, 'Next lesson'));
  await mount(page, 'lesson', { index: 2 });
  await tour.stop('last lesson', heading(page, en.lessons.names.diagonal));

  await mount(page, 'journeyOrder', { moves: 'S1+' });
  await tour.stop('order, wrong', page.getByText('Wrong', { exact: true }));
  for (const name of ['Flatten', 'Hint', 'How?']) await press(page, name);
  await tour.stop('order, hint', advice);
  await mount(page, 'journeyOrder');
  await tour.stop('order, medal', button(page, 'Next order'));

  await page.keyboard.press('Escape');
  await press(page, 'On your own');
  await tour.stop('on your own', heading(page, 'On your own'));
  await press(page, /^Journey/);
  await tour.stop('journey', button(page, 'Carry on'));
});

tourOf('a kiosk’s result', async (page, tour) => {
  await mount(page, 'kioskResult');
  await tour.stop('result', button(page, 'Sign the board'));
  await press(page, 'Sign the board');
  await tour.stop('initials', button(page, 'Erase'));
});

tourOf('a rush, and free fold', async (page, tour) => {
  await press(page, 'On your own');
  const firstCount = page.getByRole('strong').filter({ hasText: en.board.count[0] });
  await tour.stop('rush, count', firstCount, () => press(page, /^Today’s rush/));
  await passTimeUntilVisible(button(page, 'Skip').and(page.locator(':enabled')));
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
