import { expect, test } from 'vitest';
import { COUNTDOWN_MS } from '../../../engine/match/match.ts';
import {
  profileNamed,
  progressOf,
  withCurrentRenamed,
  withProfile,
} from '../../../engine/practice/roster.ts';
import { testApp } from '../../app/testing/testApp.ts';
import { playerOf } from '../match/testing/testMatch.ts';
import { changeSetup, playable } from '../setup/setups.ts';
import { openTitle } from '../title/TitleActivity.tsx';
import { isFirstMatch } from './seatProfiles.ts';

async function atHome(...names) {
  const world = testApp();
  const { app } = world;
  await openTitle(app);
  const { profiles } = app.saved;
  for (const name of names) profiles.setState((all) => withProfile(all, name, false));
  const { home } = app.stack.top;
  const setup = () => app.preferences.getState().setup;
  return {
    ...world,
    home,
    profiles,
    setup,
    seatInSetUp: (name) =>
      changeSetup(app, {
        players: [
          { kind: 'person', name, profileId: profileNamed(profiles.getState(), name)?.id ?? null },
        ],
      }),
    /** Gives up every round of a solo game, and says whose record has it. */
    lose: (activity = app.stack.top) => {
      if (activity !== app.stack.top) app.stack.open(activity);
      const { match, send, act, pick } = playerOf(activity, world.clock);
      send({ type: 'nameStarter', seat: 0 });
      while (match().phase.name !== 'over') {
        pick();
        world.clock.advance(COUNTDOWN_MS);
        act(0, { type: 'giveUp' });
        send({ type: 'clearTable' });
      }
      activity.leave();
      const all = profiles.getState();
      return Object.fromEntries(
        [null, ...all.profiles.map(({ name }) => name)].map((name) => [
          name ?? 'guest',
          progressOf(all, name).matches.played,
        ]),
      );
    },
  };
}

test('a name left in the set-up does not get the guest’s records', async () => {
  const { home, profiles, seatInSetUp, lose } = await atHome('Ada');
  profiles.setState({ current: null });
  seatInSetUp('Ada');
  expect(lose(home.newSolo())).toEqual({ guest: 1, Ada: 0 });
});

test('a seat of the set-up follows its profile through a change of name', async () => {
  const { home, profiles, setup, seatInSetUp, lose } = await atHome('Ada');
  seatInSetUp('Ada');
  profiles.setState((all) => withCurrentRenamed(all, 'Adele'));
  home.newSetup().start(playable(setup()));
  expect([setup().players[0].name, lose()]).toEqual(['Adele', { guest: 0, Adele: 1 }]);
});

test('the lone seat of the set-up makes way when another profile is chosen', async () => {
  const { home, profiles, setup, seatInSetUp, lose } = await atHome('Ada', 'Ben');
  seatInSetUp('Ben');
  profiles.setState({ current: 'Ada' });
  home.newSetup().start(playable(setup()));
  expect(lose()).toEqual({ guest: 0, Ada: 1, Ben: 0 });
});

test('each profile has a first match of its own', async () => {
  const { app, home, profiles, lose } = await atHome('Ada', 'Ben');
  lose(home.newSolo());
  const isFirstFor = (current) =>
    isFirstMatch(app.preferences.getState(), { ...profiles.getState(), current });
  expect(['Ben', 'Ada', null].map(isFirstFor)).toEqual([false, true, true]);
});
