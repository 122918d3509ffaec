import { setTimeout as sleep } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import { z } from 'zod';
import type { Answers } from '../answers.ts';
import { restartApp } from '../lifecycle/restarts.ts';
import { log } from '../log/log.ts';
import type { RecoveryCalls } from './contract.ts';
import { type PageKeeper, PageWatch } from './pageWatch.ts';
import { TICK_MS } from './patience.ts';
import { gpuPid, killProcess, loadOf, READER_NAME } from './processes.ts';

/** Without it, Chromium draws in software after three crashes of the GPU process, and then quits. */
const NO_CRASH_LIMIT = 'disable-gpu-process-crash-limit';
/** With no picture in between. Such a driver is better given up on. */
const MOST_VAIN_GPU_STARTS = 5;
/** A load that another one has replaced. */
const ERR_ABORTED = -3;

const healthSchema = z.enum([
  'starting',
  'well',
  'waitingForGpu',
  'withoutPicture',
  'erring',
  'broken',
]);

/** `url` is the page to bring back. */
export function watchOver(window: BrowserWindow, url: string): Answers<RecoveryCalls> {
  const page = window.webContents;
  const watch = new PageWatch(keeperOf(window, url));
  page.on('render-process-gone', (_event, { reason }) => watch.notePageGone(reason));
  page.on('did-navigate', () => watch.beginLoading());
  page.on('did-finish-load', () => watch.endLoading());
  page.on('did-fail-load', (_event, code, description) => {
    if (code !== ERR_ABORTED) watch.fail(`The page did not load (${description})`);
  });

  let vainGpuStarts = 0;
  app.commandLine.appendSwitch(NO_CRASH_LIMIT);
  app.on('child-process-gone', (_event, { type, name = type, reason }) => {
    // The reader's supervisor speaks for it.
    if (name === READER_NAME || reason === 'clean-exit' || window.isDestroyed()) return;
    log.warn(`The ${name} process ended (${reason}). Chromium starts another.`);
    if (type !== 'GPU') return;
    watch.noteGpuGone();
    if (++vainGpuStarts >= MOST_VAIN_GPU_STARTS) app.commandLine.removeSwitch(NO_CRASH_LIMIT);
  });

  // A debugger's breakpoint or heap snapshot looks just like a hang.
  if (!process.env.CREASE_CAFE_ALLOW_HANGS) {
    const ticks = setInterval(() => watch.tick(), TICK_MS);
    window.once('closed', () => clearInterval(ticks));
  }

  return {
    logError: { takes: z.tuple([z.string()]), run: (message) => log.error(message) },
    heartbeat: {
      takes: z.tuple([healthSchema]),
      run: (health) => {
        if (health === 'well') vainGpuStarts = 0;
        watch.hear(health);
        return sleep(TICK_MS);
      },
    },
  };
}

function keeperOf(window: BrowserWindow, url: string): PageKeeper {
  const page = window.webContents;
  return {
    now: Date.now,
    after: (ms, callback) => void setTimeout(callback, ms),
    load: () => loadOf(page.getOSProcessId()),
    isHidden: () => window.isMinimized() || !window.isVisible(),
    killPage: () => killProcess(page.getOSProcessId()),
    killGpu: () => killProcess(gpuPid()),
    reload: () => {
      // A failure comes back as `did-fail-load`.
      if (!page.isDestroyed()) page.loadURL(url).catch(() => {});
    },
    restartApp,
    warn: log.warn,
  };
}
