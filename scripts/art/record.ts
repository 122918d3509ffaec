import path from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { type Cloth, extentOf, FLAT } from '../../engine/cloth/cloth.ts';
import { type Move, stepOf } from '../../engine/cloth/move.ts';
import type { TileSet } from '../../engine/cloth/tiles.ts';
import { DEFAULT_PREFERENCES, type Preferences } from '../../engine/formats/preferences.ts';
import { shortestFolds } from '../../engine/puzzle/search.ts';
import { plainFolds } from '../../engine/puzzle/surface.ts';
import type { Point } from '../../renderer/table/layout/geometry.ts';
import { toPixels } from '../../renderer/table/layout/mat.ts';
import { openGame, withBrowser } from '../driver/browser.ts';
import { button } from '../driver/menus.ts';
import { Player } from '../driver/player.ts';
import { WINDOW } from '../driver/window.ts';
import { bundleGame } from '../lib/bundle.ts';
import { exitWithError, refuse } from '../lib/cli.ts';
import { ROOT } from '../lib/paths.ts';
import { serveGame } from '../lib/serve.ts';
import { canEncode, Film, FilmedMouse } from './film.ts';

const FILM = path.join('docs', 'images', 'play.webp');
/** It deals a card of three folds, which one of the bots serves just after the player. */
const SEED = 7;
const PREFERENCES: Preferences = {
  ...DEFAULT_PREFERENCES,
  hasFinishedMatch: true,
  quality: 'high',
  isMuted: true,
  setup: { ...DEFAULT_PREFERENCES.setup, botGrade: 'chef' },
};
/** Where the mouse waits, in tiles on its mat. The film begins and ends there. */
const AT_REST: Point = { x: 0.3, y: 3.6 };
/** The check has played out by then. */
const CHECK_MS = 3000;

async function playRound(page: Page, film: Film): Promise<void> {
  const player = await Player.seated(page, PREFERENCES.setup.players.length);
  const atRest = toPixels(player.frame, AT_REST);
  const mouse = await FilmedMouse.show(page, film, atRest);
  player.pointer = mouse;
  for (const name of ['Set up a match', 'Start', 'You']) await mouse.click(button(page, name));
  await mouse.moveTo(atRest);
  await film.pass(2000);

  film.isRecording = true;
  await mouse.click(button(page, /^Basic/));
  await mouse.moveTo(atRest, 1200);
  await film.passUntil(player.card);
  await film.pass(400);
  const moves =
    foldsOver(FLAT, await player.readOrder()) ?? refuse('This seed needs a fold under.');
  for (const move of moves) await player.fold(move);
  await player.serve();
  await mouse.moveTo(atRest);
  await film.passUntil(player.seat.getByText('Right!'));
  await film.pass(CHECK_MS);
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
  // The game's security policy would refuse the picture of the mouse's glove.
  const page = await browser.newPage({ viewport: WINDOW, bypassCSP: true });
  const film = await Film.after(page, () =>
    openGame(page, url, { seed: SEED, settings: PREFERENCES }),
  );
  await playRound(page, film);

  const bytes = film.save(path.join(ROOT, FILM));
  console.log(`Wrote ${FILM}: ${film.seconds} s, ${(bytes / 1e6).toFixed(2)} MB`);
}

if (!canEncode()) refuse('Recording needs ffmpeg with libwebp on the PATH: https://ffmpeg.org');
await bundleGame();
const { url, close } = await serveGame();
await withBrowser((browser) => record(browser, url))
  .finally(close)
  .catch(exitWithError);
