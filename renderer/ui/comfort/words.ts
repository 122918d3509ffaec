import type { TFunction } from 'i18next';
import { NO_TILES, type TileSet, tilesOf } from '../../../engine/cloth/tiles.ts';
import type { Verdict } from '../../../engine/match/match.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import { dishName } from '../names.ts';

// What the table shows, in words for a screen reader.

/** Sorted by dish, as on a card. */
export function dishesInWords(t: TFunction, tiles: TileSet, menu: Menu): string {
  const dishes = tilesOf(tiles).map((tile) => menu[tile]);
  return dishes
    .sort()
    .map((dish) => dishName(t, dish))
    .join(t('access.said.comma'));
}

/** `rows` has the names of the dishes on top, from the far side, each from left to right. */
export function clothInWords(t: TFunction, rows: readonly (readonly string[])[]): string {
  const comma = t('access.said.comma');
  const lines = rows.map((row, index) =>
    t('access.said.row', { number: index + 1, dishes: row.join(comma) }),
  );
  return [t('access.said.visible', { count: rows.flat().length }), ...lines].join(' ');
}

export function verdictInWords(t: TFunction, name: string, verdict: Verdict, menu: Menu): string {
  const { outcome, starChange } = verdict;
  const faults = (['extra', 'missing'] as const)
    .filter((fault) => outcome === 'wrong' && verdict[fault] !== NO_TILES)
    .map((fault) => t(`access.said.${fault}`, { dishes: dishesInWords(t, verdict[fault], menu) }));
  const stars = t(starChange > 0 ? 'access.said.earned' : 'access.said.lost', {
    count: Math.abs(starChange),
  });
  const sentences = [
    t(`access.said.outcomes.${outcome}`),
    ...faults,
    ...(starChange ? [stars] : []),
  ];
  return t('access.said.named', { name, words: sentences.join(' ') });
}
