import { centreOf } from '../../../renderer/layout/geometry.ts';
import { DRAW_METHODS, spyOn } from '../../bench/page/spy.ts';
import type { Happenings, SeenButton, SeenCursor, Sight } from '../sight.ts';
import { type Words, wordsIn } from '../words.ts';
import { hurry, reveal } from './hurry.ts';

// Runs in each page that the window loads. It reads the screen, and keeps nothing that grows.

const SEAT = 'section[aria-label][data-shape]';

let picture: string | null = null;
let frames = 0;
let awaitsFrame = false;
let drawCalls = 0;
let systemMoves = 0;
let happenings = nothing();
const shown = { check: false, warning: false, pad: false };

function nothing(): Happenings {
  return { rounds: 0, rightServes: 0, warnings: 0, initials: 0 };
}

function all(selector: string, part: ParentNode = document): HTMLElement[] {
  return [...part.querySelectorAll<HTMLElement>(selector)];
}

function shows(name: keyof Pick<Words, 'invitation' | 'idleWarning' | 'letters'>): boolean {
  // A page that has only just begun has no body.
  return document.body?.textContent.includes(wordsIn(document.documentElement.lang)[name]) ?? false;
}

/** A round counts when its verdicts come up. */
function noteChanges(): void {
  const check = document.querySelector('[data-outcome]') !== null;
  const warning = shows('idleWarning');
  const pad = shows('letters');
  if (check && !shown.check) {
    happenings.rounds++;
    happenings.rightServes += all(`${SEAT}:has(header button) [data-outcome="right"]`).length;
  }
  if (warning && !shown.warning) happenings.warnings++;
  if (pad && !shown.pad) happenings.initials++;
  Object.assign(shown, { check, warning, pad });
}

function countNextFrame(): void {
  if (awaitsFrame) return;
  awaitsFrame = true;
  requestAnimationFrame(() => {
    awaitsFrame = false;
    frames++;
  });
}

function seenButton(button: HTMLElement, seats: readonly Element[]): SeenButton {
  const seat = seats.findIndex((section) => section.contains(button));
  return {
    name: button.textContent || (button.ariaLabel ?? ''),
    middle: centreOf(button.getBoundingClientRect()),
    seat: seat < 0 ? null : seat,
  };
}

function seenCursor(cursor: HTMLElement): SeenCursor {
  const { x, y } = cursor.getBoundingClientRect();
  return {
    number: Number(cursor.dataset.cursor) || null,
    position: cursor.hidden ? null : { x, y },
  };
}

function look(): Sight {
  const seats = all(SEAT);
  const dialog = all('[role="dialog"]').at(-1);
  const headings = [
    ...all('section:not([aria-label]) header > div > *'),
    ...all('[role="dialog"] h2'),
  ];
  const news = happenings;
  happenings = nothing();
  countNextFrame();
  return {
    picture,
    frames,
    drawCalls,
    language: document.documentElement.lang,
    textScale: Number.parseFloat(document.documentElement.style.getPropertyValue('--type')) || 1,
    isAttract: shows('invitation'),
    stage: headings.map(({ textContent }) => textContent).join(' / '),
    hasDialog: dialog !== undefined,
    seats: seats.map(({ ariaLabel }) => ariaLabel ?? ''),
    order: all('figure img:not([alt=""])').map((dish) => dish.getAttribute('alt') ?? ''),
    buttons: all('button:enabled', dialog).map((button) => seenButton(button, seats)),
    cursors: all('[data-cursor]').map(seenCursor),
    holdsPointer: document.pointerLockElement !== null,
    systemMoves,
    happenings: news,
  };
}

for (const method of DRAW_METHODS) {
  spyOn(method, (gl) => {
    drawCalls++;
    if (!gl.isContextLost()) picture ??= crypto.randomUUID();
  });
}
const capture = { capture: true };
window.addEventListener('webglcontextlost', () => (picture = null), capture);
window.addEventListener('pointermove', () => systemMoves++, capture);
new MutationObserver(noteChanges).observe(document, {
  subtree: true,
  childList: true,
  attributeFilter: ['data-outcome'],
});

Object.assign(window, { watcher: { look, hurry, reveal } });
