import type { ParseKeys, TFunction } from 'i18next';
import type { Seat } from '../../engine/match/match.ts';
import type { Dish } from '../../engine/puzzle/decks.ts';
import { standInFor, useOwnMenu } from '../art/dishes.ts';
import type { Guest } from '../store/guests.ts';

/** Ready to spread into a translation, whose `_you` form speaks to the only person at the table. */
export interface Named {
  readonly name: string;
  readonly context: 'you' | undefined;
}

export function nameOf(t: TFunction, guests: readonly Guest[], seat: Seat): Named {
  const guest = guests[seat];
  const isYou =
    guest.device === null &&
    guests.every((other) => (other.kind === 'person') === (other === guest));
  return {
    name: guest.name.trim() || (isYou ? t('names.you') : givenName(t, guest)),
    context: isYou ? 'you' : undefined,
  };
}

/** For where "You" would not say who. */
export function ownName(t: TFunction, guest: Guest): string {
  return guest.name.trim() || givenName(t, guest);
}

/** The name of a guest who has not typed one. */
export function givenName(t: TFunction, { kind, hem }: Guest): string {
  return kind === 'bot'
    ? t('names.bots', { returnObjects: true })[hem]
    : t('names.person', { number: hem + 1 });
}

export function dishName(t: TFunction, dish: Dish, menu = useOwnMenu.getState()): string {
  return standInFor(dish, menu)?.name.trim() || houseNameOf(t, dish);
}

export function houseNameOf(t: TFunction, dish: Dish): string {
  // By its own key: asking for the whole group would translate all sixteen, for every tile of every fold.
  return t(`dishes.${dish}` as ParseKeys);
}
