import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { app, type WebContents } from 'electron';
import { speedUpMice } from './fastMice.ts';
import type { AgentCalls, AgentMessage, Brief, Question } from './messages.ts';

// Electron loads this before the app. Unlike a debugger it outlives the page, holds none of the
// page's memory, and leaves Chromium's own watch for hangs switched on.

/** The id of the isolated world in which Electron runs a preload. */
const PRELOAD_WORLD = 999;
const ERROR_LEVEL = 3;

const { watcher, clockSpeed }: Brief = JSON.parse(process.env.SOAK_BRIEF ?? '');

function tell(message: AgentMessage): void {
  if (process.connected) process.send?.(message);
}

/** This process serves the game's scripts, so what it sends as a page begins runs before them. */
async function instrument(page: WebContents): Promise<void> {
  const isAtSpeed = clockSpeed > 1;
  const start = isAtSpeed ? `watcher.hurry(${clockSpeed})` : 'undefined';
  await page.mainFrame.executeJavaScript(`${readFileSync(watcher, 'utf8')};${start}`);
  const code = `(${speedUpMice})(${clockSpeed})`;
  if (isAtSpeed) await page.executeJavaScriptInIsolatedWorld(PRELOAD_WORLD, [{ code }]);
}

function callsFor(page: WebContents): AgentCalls {
  return {
    evaluate: (script) => page.mainFrame.executeJavaScript(script),
    pressKey(keyCode) {
      for (const type of ['keyDown', 'keyUp'] as const) page.sendInputEvent({ type, keyCode });
    },
    saveScreenshot: async (file) => writeFile(file, (await page.capturePage()).toPNG()),
  };
}

function watch(page: WebContents): void {
  const calls = callsFor(page);
  process.on('message', async ({ id, call, argument }: Question) => {
    try {
      tell({ type: 'answer', id, value: await calls[call](argument) });
    } catch {
      // There is no page just now. If that lasts, the soak calls it stuck.
      tell({ type: 'answer', id });
    }
  });
  page.on('did-navigate', () => instrument(page).catch(() => {}));
  page.once('did-navigate', () =>
    page.on('did-navigate', () => tell({ type: 'restart', text: 'The page was loaded anew' })),
  );
  page.on('render-process-gone', (_event, { reason }) =>
    tell({ type: 'restart', text: `The renderer is gone: ${reason}` }),
  );
  // The page's uncaught errors and rejections come this way too.
  page.on('console-message', (_event, level, text, line, source) => {
    if (level === ERROR_LEVEL) tell({ type: 'error', text: `${text} (${source}:${line})` });
  });
}

// At speed the display is smaller than the game's smallest window.
app.once('browser-window-created', (_event, window) =>
  setImmediate(() => window.setMinimumSize(1, 1)),
);
app.once('web-contents-created', (_event, page) => watch(page));
process.on('uncaughtExceptionMonitor', ({ stack }) =>
  tell({ type: 'error', text: `In the main process: ${stack}` }),
);
process.on('disconnect', () => app.exit());
