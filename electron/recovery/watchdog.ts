import { setTimeout as sleep } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import { z } from 'zod';
import type { IpcHandlers } from '../bridge.ts';
import { restartApp } from '../lifecycle/exit.ts';
import { log } from '../log.ts';
import type { RecoveryCalls } from './contract.ts';
import { type PageControls, PageMonitor } from './pageMonitor.ts';
import { cpuLoadOf, gpuPid, killProcess, PHONE_SERVER_NAME, READER_NAME } from './processes.ts';
import { TICK_MS } from './timers.ts';

/** Without it, Chromium draws in software after three GPU crashes, and then quits. */
const NO_CRASH_LIMIT = 'disable-gpu-process-crash-limit';
/** After this many GPU crashes in a row, software drawing is more likely to work. */
const MAX_FAILED_GPU_STARTS = 5;
/** Chromium's error for a page load that another one has replaced. */
const ERR_ABORTED = -3;

const healthSchema = z.enum([
  'starting',
  'well',
  'waitingForGpu',
  'withoutPicture',
  'erring',
  'broken',
]);

/** Recovers from a crash or hang of the page or the GPU process, by reloading `url`. */
export function startWatchdog(window: BrowserWindow, url: string): IpcHandlers<RecoveryCalls> {
  const page = window.webContents;
  const monitor = new PageMonitor(controlsFor(window, url));
  page.on('render-process-gone', (_event, { reason }) => monitor.notePageGone(reason));
  page.on('did-navigate', () => monitor.beginLoading());
  page.on('did-finish-load', () => monitor.endLoading());
  page.on('did-fail-load', (_event, code, description) => {
    if (code !== ERR_ABORTED) monitor.fail(`The page did not load (${description})`);
  });

  let failedGpuStarts = 0;
  app.commandLine.appendSwitch(NO_CRASH_LIMIT);
  app.on('child-process-gone', (_event, { type, name = type, reason }) => {
    // These have supervisors of their own.
    const isSupervised = name === READER_NAME || name === PHONE_SERVER_NAME;
    if (isSupervised || reason === 'clean-exit' || window.isDestroyed()) return;
    log.warn(`The ${name} process ended (${reason}). Chromium starts another.`);
    if (type !== 'GPU') return;
    monitor.noteGpuGone();
    if (++failedGpuStarts >= MAX_FAILED_GPU_STARTS) app.commandLine.removeSwitch(NO_CRASH_LIMIT);
  });

  // A debugger's breakpoint or heap snapshot looks just like a hang.
  if (!process.env.CREASE_CAFE_ALLOW_HANGS) {
    const ticks = setInterval(() => monitor.tick(), TICK_MS);
    window.once('closed', () => clearInterval(ticks));
  }

  return {
    logError: { args: z.tuple([z.string()]), run: (message) => log.error(message) },
    heartbeat: {
      args: z.tuple([healthSchema]),
      run: (health) => {
        if (health === 'well') failedGpuStarts = 0;
        monitor.noteHeartbeat(health);
        return sleep(TICK_MS);
      },
    },
  };
}

function controlsFor(window: BrowserWindow, url: string): PageControls {
  const page = window.webContents;
  return {
    now: Date.now,
    after: (ms, callback) => void setTimeout(callback, ms),
    cpuLoad: () => cpuLoadOf(page.getOSProcessId()),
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
