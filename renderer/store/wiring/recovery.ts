import type { RootOptions } from 'react-dom/client';
import { health, keepBeating, logError } from '../../platform/health.ts';
import { useGame } from '../game.ts';
import { useLobby } from '../lobby.ts';
import { usePreferences } from '../preferences.ts';
import { useProfiles } from '../profiles.ts';
import { withoutNames } from '../withoutNames.ts';

/** Reports the page's errors and its health to the shell. Returns the options for React's root. */
export function connectRecovery(): RootOptions {
  window.addEventListener('error', ({ error, message }) => {
    // What has no error is only the browser's remark, as of a slow ResizeObserver.
    if (error) health.noteError();
    log(error ?? message);
  });
  window.addEventListener('unhandledrejection', ({ reason }) => log(reason));
  void keepBeating();
  return {
    onUncaughtError(error) {
      reportError(error);
      health.noteBroken();
    },
  };
}

function log(error: unknown): void {
  const text = (error instanceof Error && error.stack) || String(error);
  const players = [
    ...(useGame.getState().table?.guests ?? []),
    ...useLobby.getState().seats,
    ...usePreferences.getState().preferences.setup.players,
    ...useProfiles.getState().profiles,
  ];
  const names = players.map((player) => player?.name ?? '');
  logError(`Uncaught in the page: ${withoutNames(text, names)}`);
}
