import {
  DEFAULT_PREFERENCES,
  type PlayerSetup,
  type Setup,
} from '../../../engine/formats/preferences.ts';
import { lacksSoloLimit, STANDARD, type Variants } from '../../../engine/match/settings.ts';
import type { App } from '../../app/createApp.ts';

export const USUAL_TIME_LIMIT_SECONDS = 60;

interface Experience {
  /** They have not finished a match yet. */
  readonly isNewcomer: boolean;
  /** They want basic cards only. */
  readonly isBeginner: boolean;
}

/** What Play starts: one person and two bots, who go easy on a newcomer. */
export function quickSetup(player: PlayerSetup, { isNewcomer, isBeginner }: Experience): Setup {
  const { players, botGrade } = DEFAULT_PREFERENCES.setup;
  return {
    players: players.with(0, player),
    botGrade: isNewcomer ? 'trainee' : botGrade,
    variants: quickVariants(isBeginner),
  };
}

export function soloSetup(player: PlayerSetup, experience: Experience): Setup {
  return playable({ ...quickSetup(player, experience), players: [player] });
}

/** Mends what a change of players can break: a table needs a person, and solo needs a limit. */
export function playable(setup: Setup): Setup {
  const { players, variants } = setup;
  const hasPerson = players.some(({ kind }) => kind === 'person');
  return {
    ...setup,
    players: hasPerson ? players : players.with(0, { ...players[0], kind: 'person' }),
    variants: players.length === 1 ? withSoloLimit(variants) : variants,
  };
}

export function withSoloLimit(variants: Variants): Variants {
  return lacksSoloLimit(variants, 1)
    ? { ...variants, timeLimitSeconds: USUAL_TIME_LIMIT_SECONDS }
    : variants;
}

export function changeSetup(app: App, changes: Partial<Setup>): void {
  app.changePreferences({ setup: { ...app.preferences.getState().setup, ...changes } });
}

function quickVariants(isBeginner: boolean): Variants {
  return isBeginner ? { ...STANDARD, decks: { kind: 'beginner', rounds: null } } : STANDARD;
}
