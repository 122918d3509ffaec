import type { HealthCheck } from '../platform/health.ts';
import type { Bridge } from '../platform/shell.ts';
import { participantsOf } from './activity.ts';
import type { App } from './createApp.ts';

/** Sends the page's errors to the shell's log, without the players' names, and tells the watchdog. */
export function logErrors(app: App, shell: Bridge | undefined, health: HealthCheck): void {
  const log = (error: unknown): void => {
    const text = (error instanceof Error && error.stack) || String(error);
    const message = `Uncaught in the page: ${withoutNames(text, namesIn(app))}`;
    shell?.call('logError', message).catch(console.error);
  };
  window.addEventListener('error', ({ error, message }) => {
    // An event without an error is only the browser's remark, as about a slow ResizeObserver.
    if (error) health.noteError();
    log(error ?? message);
  });
  // A browser never retries a module that failed to load. Only a reload mends that.
  window.addEventListener('vite:preloadError', () => health.noteBroken());
  window.addEventListener('unhandledrejection', ({ reason }) => log(reason));
}

function namesIn({ stack, preferences, saved }: App): string[] {
  const named = [
    ...stack.all.flatMap(({ view }) => participantsOf(view.getState())),
    ...preferences.getState().setup.players,
    ...saved.profiles.getState().profiles,
  ];
  return named.map((one) => one?.name ?? '');
}

/** The text with each of the names, where it stands as a word, blanked out. */
export function withoutNames(text: string, names: readonly string[]): string {
  const patterns = names
    .map((name) => name.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  if (patterns.length === 0) return text;
  return text.replace(new RegExp(`(?<!\\w)(${patterns.join('|')})(?!\\w)`, 'g'), '<name>');
}
