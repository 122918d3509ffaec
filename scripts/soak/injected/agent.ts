// Electron loads this into its main process before the app. Unlike a debugger it outlives the page,
// holds none of the page's memory, and leaves Chromium's own watch for hangs switched on.

import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { app, type WebContents } from 'electron';
import { speedUpPreloadClock } from '../../driver/inPage/fastClock.ts';
import type { Pace } from '../options.ts';

export type Command = 'run' | 'pressKey' | 'screenshot';

/** The id of the isolated world in which Electron runs a preload. */
const PRELOAD_WORLD = 999;
const ERROR_LEVEL = 3;
/** A page that has died never answers, and must not keep the next one from being asked. */
const ASK_AGAIN_MS = 250;

const { watcher, pace }: { watcher: string; pace: Pace } = JSON.parse(process.env.SOAK_SETUP ?? '');

function send(type: 'snapshot' | 'uncaught' | 'restart' | 'done', value?: unknown): void {
  if (process.connected) process.send?.([type, value]);
}

async function watch(page: WebContents): Promise<void> {
  // This fails while there is no page. If that lasts, the soak finds the screen stuck.
  const run = async (script: string): Promise<unknown> => page.mainFrame.executeJavaScript(script);
  const ignore = (): void => {};

  // This process serves the game's scripts, so what it sends as a page begins runs before them.
  page.on('did-navigate', () => {
    const speedUp = pace.clockSpeed > 1 ? `runAtSpeed(${pace.clockSpeed})` : 'undefined';
    run(`${readFileSync(watcher, 'utf8')};${speedUp}`).catch(ignore);
    const code = `(${speedUpPreloadClock})(${pace.clockSpeed})`;
    if (pace.clockSpeed > 1)
      page.executeJavaScriptInIsolatedWorld(PRELOAD_WORLD, [{ code }]).catch(ignore);
  });
  page.once('did-navigate', () =>
    page.on('did-navigate', () => send('restart', 'The page reloaded')),
  );
  page.on('render-process-gone', (_, { reason }) =>
    send('restart', `The renderer is gone: ${reason}`),
  );
  // The page's uncaught errors and rejections come this way too.
  page.on('console-message', (_, level, text, line, source) => {
    if (level === ERROR_LEVEL) send('uncaught', `${text} (${source}:${line})`);
  });
  process.on('message', async ([command, argument]: [Command, string]) => {
    if (command === 'run') await run(argument).catch(ignore);
    if (command === 'screenshot') writeFileSync(argument, (await page.capturePage()).toPNG());
    if (command === 'pressKey')
      for (const type of ['keyDown', 'keyUp'] as const)
        page.sendInputEvent({ type, keyCode: argument });
    send('done');
  });

  for (;;) {
    await sleep(pace.snapshotEveryMs);
    const sent = run('window.takeSnapshot?.()').then((value) => value && send('snapshot', value));
    await Promise.race([sent.catch(ignore), sleep(ASK_AGAIN_MS)]);
  }
}

// At speed the display is smaller than the game's smallest window.
app.once('browser-window-created', (_, window) => setImmediate(() => window.setMinimumSize(1, 1)));
app.once('web-contents-created', (_, page) => watch(page));
process.on('uncaughtExceptionMonitor', ({ stack }) => send('uncaught', `Main process: ${stack}`));
process.on('disconnect', () => app.exit());
