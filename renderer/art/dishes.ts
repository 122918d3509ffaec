import type { Dish } from '../../engine/puzzle/decks.ts';

const PICTURES = import.meta.glob<string>('../../assets/dishes/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

export function pictureOf(dish: Dish): string {
  return PICTURES[`../../assets/dishes/${dish}.svg`];
}
