import path from 'node:path';
import type { Browser, Page } from '@playwright/test';
import en from '../../assets/locales/en.json' with { type: 'json' };
import { along, type Cloth, extentOf } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, type Move, SIGN_OF, stepOf } from '../../engine/cloth/move.ts';
import { type TileSet, tileSet } from '../../engine/cloth/tiles.ts';
import {
  DEFAULT_PREFERENCES,
  type Preferences,
  writePreferences,
} from '../../engine/formats/preferences.ts';
import { HOUSE_MENU } from '../../engine/puzzle/decks.ts';
import { shortestFolds } from '../../engine/puzzle/search.ts';
import { plainFolds } from '../../engine/puzzle/surface.ts';
import { ORIGIN, type Point } from '../../renderer/layout/geometry.ts';
import { type MatFrame, toPixels } from '../../renderer/layout/mat.ts';
import { layOutTable } from '../../renderer/layout/table.ts';
import { FLAT_POSE, poseAfter, seenCentre, swingOf } from '../../renderer/motion/swing.ts';
import { bundleGame } from '../lib/bundle.ts';
import { ROOT } from '../lib/paths.ts';
import { serveGame } from '../lib/serve.ts';
import { refuse, runInBrowser } from './browser.ts';
import { canEncode, Film } from './film.ts';
import { Hand } from './hand.ts';
import { SteppedClock } from './steppedClock.ts';

const FILM = path.join('docs', 'images', 'play.webp');
const WINDOW = { width: 1280, height: 720 };
/** It deals a card of three folds, which one of the bots serves just after the player. */
const SEED = 7;
const PREFERENCES: Preferences = {
  ...DEFAULT_PREFERENCES,
  hasFinishedMatch: true,
  quality: 'high',
  isMuted: true,
  setup: { ...DEFAULT_PREFERENCES.setup, botGrade: 'chef' },
};
/** Where the hand waits, in tiles on its mat. The film begins and ends there. */
const AT_REST: Point = { x: 3.9, y: 3.6 };

async function playRound(page: Page, film: Film): Promise<void> {
  const { mat } = layOutTable(WINDOW, PREFERENCES.setup.players.length).seats[0];
  const seat = page.getByRole('region', { name: 'You', exact: true });
  const hand = await Hand.show(page, film, toPixels(mat, AT_REST));
  for (const name of ['Set up a match', 'Start', 'You'])
    await hand.click(page.getByRole('button', { name, exact: true }));
  await hand.moveTo(toPixels(mat, AT_REST));
  await film.pass(2000);

  film.isRolling = true;
  await hand.click(page.getByRole('button', { name: /^Basic/ }));
  await hand.moveTo(toPixels(mat, AT_REST), 1200);
  await film.passUntil(page.getByRole('figure', { name: 'Order' }));
  await film.pass(400);
  await fill(await readOrder(page), hand, mat);
  await hand.click(seat.getByRole('button', { name: 'Serve' }));
  await hand.moveTo(toPixels(mat, AT_REST));
  await film.passUntil(seat.getByText('Right!'));
  await film.pass(1800);
}

async function readOrder(page: Page): Promise<TileSet> {
  const names = await page
    .getByRole('figure', { name: 'Order' })
    .getByRole('img')
    .evaluateAll((images: HTMLImageElement[]) => images.map(({ alt }) => alt));
  const dishes = Object.entries(en.dishes).filter(([, name]) => names.includes(name));
  return tileSet(dishes.map(([dish]) => HOUSE_MENU.indexOf(dish)));
}

/** Drags a dish from beside each crease onto its neighbour across it. */
async function fill(order: TileSet, hand: Hand, mat: MatFrame): Promise<void> {
  let pose = FLAT_POSE;
  for (const move of foldsOver(pose.cloth, order) ?? refuse('This seed needs a fold under.')) {
    const [axis, sign] = [AXIS_OF[move.toward], SIGN_OF[move.toward]];
    const extent = extentOf(pose.cloth);
    const middle = { x: Math.floor(extent.x / 2), y: Math.floor(extent.y / 2) };
    const from = seenCentre(pose, { ...middle, [axis]: sign > 0 ? move.line - 1 : move.line });
    await hand.drag(toPixels(mat, from), toPixels(mat, along(from, axis, from[axis] + sign)));
    pose = poseAfter(swingOf(stepOf(pose.cloth, move), pose.place, ORIGIN));
  }
}

/** A shortest solution with every flap going over, where it can be seen. Null if there is none. */
function foldsOver(cloth: Cloth, order: TileSet): Move[] | null {
  const folds = shortestFolds(cloth, order)?.length;
  if (folds === 0) return [];
  for (const move of plainFolds(extentOf(cloth)).filter(({ over }) => over)) {
    const { after } = stepOf(cloth, move);
    const isNearer = shortestFolds(after, order)?.length === Number(folds) - 1;
    const rest = isNearer && foldsOver(after, order);
    if (rest) return [move, ...rest];
  }
  return null;
}

async function record(browser: Browser, url: string): Promise<void> {
  // The game's security policy would refuse the picture of the hand.
  const page = await browser.newPage({ viewport: WINDOW, bypassCSP: true });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(
    ({ seed, settings }) => {
      localStorage.setItem('crease-cafe/settings', settings);
      crypto.getRandomValues = (values) => Object.assign(values, [seed]);
    },
    { seed: SEED, settings: writePreferences(PREFERENCES) },
  );
  const film = new Film(page, await SteppedClock.open(page, url, 'canvas'));
  await playRound(page, film);

  const bytes = film.save(path.join(ROOT, FILM));
  console.log(`Wrote ${FILM}: ${film.seconds} s, ${(bytes / 1e6).toFixed(2)} MB`);
}

if (!canEncode()) refuse('Recording needs ffmpeg with libwebp on the PATH: https://ffmpeg.org');
await bundleGame();
const { url, close } = await serveGame();
await runInBrowser((browser) => record(browser, url)).finally(close);
