// Reads the whole screen at once, from inside the page. Long runs use this: Playwright's locators
// need a debugger, and take a round trip for each question.

import type en from '../../../assets/locales/en.json';
import type { TileSet } from '../../../engine/cloth/tiles.ts';
import { centreOf, type Point } from '../../../renderer/table/layout/geometry.ts';
import { orderOf } from '../drags.ts';

export type Texts = typeof en;

/** What a button does, in any language. `next` leads to the next round, and `resume` back to play. */
export type Action =
  | 'serve'
  | 'giveUp'
  | 'undo'
  | 'flatten'
  | 'ready'
  | 'sign'
  | 'letter'
  | 'rematch'
  | 'next'
  | 'resume';

export interface ScreenButton {
  readonly action: Action | null;
  readonly centre: Point;
  /** Null outside the seats. */
  readonly seat: number | null;
}

export interface ScreenCursor {
  /** Whether it bears a player's number. */
  readonly isNumbered: boolean;
  readonly seat: number | null;
  /** Null while it is hidden. */
  readonly position: Point | null;
}

export interface Screen {
  /** The round, the prompt and the heading of any dialog. */
  readonly headings: string;
  readonly hasDialog: boolean;
  readonly seatCount: number;
  /** Above 1 with larger text, which moves the mats. */
  readonly textScale: number;
  /** Null while no card shows. */
  readonly order: TileSet | null;
  /** Those that are enabled, and not behind a dialog. */
  readonly buttons: readonly ScreenButton[];
  readonly cursors: readonly ScreenCursor[];
  readonly hasPointerLock: boolean;
}

export const SEAT = 'section[aria-label][data-shape]';

export function all(selector: string, within: ParentNode = document): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)];
}

const LOCALES = import.meta.glob<Texts>('../../../assets/locales/*.json', {
  eager: true,
  import: 'default',
});

/** A script that calls this has every language bundled into it. */
export function textsOnScreen(): Texts {
  return LOCALES[`../../../assets/locales/${document.documentElement.lang || 'en'}.json`];
}

/** `texts` are those of the language on screen. */
export function readScreen(texts: Texts): Screen {
  const seats = all(SEAT);
  const dialog = all('[role="dialog"]').at(-1);
  const headings = all('section:not([aria-label]) header > div > *, [role="dialog"] h2');
  const dishes = all('figure img:not([alt=""])').map((dish) => dish.getAttribute('alt') ?? '');
  return {
    headings: headings.map(({ textContent }) => textContent).join(' / '),
    hasDialog: dialog !== undefined,
    seatCount: seats.length,
    textScale: Number.parseFloat(document.documentElement.style.getPropertyValue('--type')) || 1,
    order: dishes.length > 0 ? orderOf(dishes, texts.dishes) : null,
    buttons: all('button:enabled', dialog).map((button) => ({
      action: actionOf(button.textContent || (button.ariaLabel ?? ''), texts),
      centre: centreOf(button.getBoundingClientRect()),
      seat: indexOrNull(seats, (seat) => seat.contains(button)),
    })),
    cursors: all('[data-cursor]').map((cursor) => readCursor(cursor, seats, texts)),
    hasPointerLock: document.pointerLockElement !== null,
  };
}

function actionOf(name: string, texts: Texts): Action | null {
  const { board, kiosk, lessons, lobby, result, seat } = texts;
  const startsWithAny = (...labels: string[]): boolean =>
    labels.some((label) => name.startsWith(label));

  if (name === seat.serve) return 'serve';
  if (name === seat.giveUp) return 'giveUp';
  if (name === seat.undo) return 'undo';
  if (name === seat.flatten) return 'flatten';
  if (name === lobby.ready) return 'ready';
  if (name === kiosk.sign) return 'sign';
  if ([...kiosk.initials.letters].includes(name)) return 'letter';
  if (startsWithAny(result.rematch, result.again)) return 'rematch';
  if (startsWithAny(board.next, board.finish, ...Object.values(board.piles))) return 'next';
  if (startsWithAny(texts.cutOff.resume, texts.pause.resume, texts.unplugged.toBot))
    return 'resume';
  if (startsWithAny(lobby.done, texts.settings.done, texts.menu.close)) return 'resume';
  return startsWithAny(board.skip, seat.offer, lessons.skip, lessons.finish) ? 'resume' : null;
}

function readCursor(cursor: HTMLElement, seats: HTMLElement[], { names }: Texts): ScreenCursor {
  const number = Number(cursor.dataset.cursor);
  const ownNames = number ? [names.you, names.person.replace('{{number}}', String(number))] : [];
  const { x, y } = cursor.getBoundingClientRect();
  return {
    isNumbered: number > 0,
    seat: indexOrNull(seats, ({ ariaLabel }) => ownNames.includes(ariaLabel ?? '')),
    position: cursor.hidden ? null : { x, y },
  };
}

function indexOrNull<Item>(items: Item[], matches: (item: Item) => boolean): number | null {
  const index = items.findIndex(matches);
  return index < 0 ? null : index;
}
