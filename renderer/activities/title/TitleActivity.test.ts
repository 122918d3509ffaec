import { describe, expect, test } from 'vitest';
import { PREFERENCES_VERSION } from '../../../engine/formats/preferences.ts';
import { PROFILES_VERSION } from '../../../engine/formats/profiles.ts';
import { replay } from '../../../engine/match/reducer.ts';
import { DialogActivity } from '../../app/dialogs/dialog.tsx';
import { LanguageDialog } from '../../app/dialogs/LanguageDialog.tsx';
import { sampleFile, testApp } from '../../app/testing/testApp.ts';
import { MODES, PracticeMenu } from '../practiceMenu/PracticeMenu.tsx';
import { openTitle } from './TitleActivity.tsx';

async function atHome(files) {
  const world = testApp({ files });
  await openTitle(world.app);
  return { ...world, home: world.app.stack.all[0].home };
}

describe('leaving returns to where the player came from', () => {
  test.each(MODES.map((mode) => [mode.name, mode]))(
    '%s to On your own, with no timer left',
    async (_, mode) => {
      const { app, home, clock, stackNow } = await atHome();
      const menu = new PracticeMenu(home);
      app.stack.open(menu);
      menu.start(mode);
      clock.advance(5000);
      expect(app.stack.all).toHaveLength(3);

      // A match and a rush pause first.
      app.stack.top.end?.();
      if (app.stack.top.leave) app.stack.top.leave();
      else app.stack.back(null);
      expect([stackNow(), clock.timers.size]).toEqual([['TitleActivity', 'PracticeMenu'], 0]);
    },
  );

  test('a dialog to the one that opened it', async () => {
    const { app, pressEscape } = await atHome();
    const settings = new DialogActivity(app.stack, () => null, null);
    app.stack.open(settings);
    app.stack.open(new DialogActivity(app.stack, LanguageDialog, null));
    pressEscape();
    expect(app.stack.top).toBe(settings);
  });
});

test('a first Play leads through the lessons to a match, and a second straight there', async () => {
  const { app, home, stackNow } = await atHome();
  home.play();
  await expect.poll(stackNow).toEqual(['TitleActivity', 'LessonsActivity']);
  app.stack.top.finish();
  expect(stackNow()).toEqual(['TitleActivity', 'MatchActivity']);
  app.stack.top.leave();
  home.play();
  expect(stackNow()).toEqual(['TitleActivity', 'MatchActivity']);
});

test('the files of the first release open whole, and its match goes on from where it was', async () => {
  const files = {
    settings: sampleFile('settings.v3'),
    profiles: sampleFile('profiles.v1'),
    match: sampleFile('match.v1'),
  };
  const { app, home, stackNow } = await atHome({ ...files });
  expect(app.preferences.getState()).toEqual({
    ...JSON.parse(files.settings),
    version: PREFERENCES_VERSION,
    isOverhead: false,
  });
  expect(app.saved.profiles.getState()).toMatchObject({
    ...JSON.parse(files.profiles),
    version: PROFILES_VERSION,
  });
  expect([stackNow().at(-1), app.saved.problems.getState()]).toEqual(['NonDismissibleDialog', []]);

  const saved = JSON.parse(files.match);
  app.stack.leave(app.stack.top);
  home.resume(saved);
  const { match, participants } = app.stack.all.find(({ table }) => table).table.getState();
  const { players, ...rest } = replay(saved.seed, saved.settings, saved.log);
  expect(match).toMatchObject({ ...rest, players });
  expect(participants.map(({ name, controller }) => [name, controller.kind])).toEqual(
    saved.guests.map(({ name, kind }) => [name, kind]),
  );
});
