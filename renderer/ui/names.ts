import type { TFunction } from 'i18next';
import type { PlayerSetup } from '../../engine/formats/preferences.ts';
import type { Seat } from '../../engine/match/match.ts';
import type { Dish } from '../../engine/puzzle/decks.ts';

/** Ready to spread into a translation, whose `_you` form speaks to the only person at the table. */
export interface Named {
  readonly name: string;
  readonly context: 'you' | undefined;
}

export function nameOf(t: TFunction, players: readonly PlayerSetup[], seat: Seat): Named {
  const chosen = players[seat].name.trim();
  return {
    name: chosen || givenName(t, players, seat),
    context: isOnlyPerson(players, seat) ? 'you' : undefined,
  };
}

/** The name of a player who has not typed one. */
export function givenName(t: TFunction, players: readonly PlayerSetup[], seat: Seat): string {
  if (players[seat].kind === 'bot') return t('names.bots', { returnObjects: true })[seat];
  return isOnlyPerson(players, seat) ? t('names.you') : t('names.person', { number: seat + 1 });
}

export function dishName(t: TFunction, dish: Dish): string {
  const names: Record<Dish, string> = t('dishes', { returnObjects: true });
  return names[dish];
}

function isOnlyPerson(players: readonly PlayerSetup[], seat: Seat): boolean {
  return players.every(({ kind }, other) => (kind === 'person') === (other === seat));
}
