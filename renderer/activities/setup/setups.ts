import {
  DEFAULT_PREFERENCES,
  type PlayerSetup,
  type Preferences,
  type Setup,
} from '../../../engine/formats/preferences.ts';
import { lacksSoloLimit, STANDARD, type Variants } from '../../../engine/match/settings.ts';
import type { App } from '../../app/createApp.ts';

export const USUAL_TIME_LIMIT_SECONDS = 60;

/** What Play starts: one person and two bots, who go easy on a newcomer. */
export function quickSetup(preferences: Preferences, isBeginner: boolean): Setup {
  const { players, botGrade } = DEFAULT_PREFERENCES.setup;
  return {
    players: players.with(0, firstPerson(preferences)),
    botGrade: preferences.hasFinishedMatch ? botGrade : 'trainee',
    variants: quickVariants(isBeginner),
  };
}

export function soloSetup(preferences: Preferences, isBeginner: boolean): Setup {
  return playable({ ...quickSetup(preferences, isBeginner), players: [firstPerson(preferences)] });
}

/** Mends what a change of players can break: a table needs a person, and solo needs a limit. */
export function playable(setup: Setup): Setup {
  const { players, variants } = setup;
  const hasPerson = players.some(({ kind }) => kind === 'person');
  return {
    ...setup,
    players: hasPerson ? players : players.with(0, { ...players[0], kind: 'person' }),
    variants: lacksSoloLimit(variants, players.length)
      ? { ...variants, timeLimitSeconds: USUAL_TIME_LIMIT_SECONDS }
      : variants,
  };
}

export function changeSetup(app: App, changes: Partial<Setup>): void {
  app.changePreferences({ setup: { ...app.preferences.getState().setup, ...changes } });
}

function quickVariants(isBeginner: boolean): Variants {
  return isBeginner ? { ...STANDARD, decks: { kind: 'beginner', rounds: null } } : STANDARD;
}

function firstPerson({ setup }: Preferences): PlayerSetup {
  return setup.players.find(({ kind }) => kind === 'person') ?? { kind: 'person', name: '' };
}
