export type Health =
  | 'starting'
  | 'well'
  /** The GPU process has not finished what it was given before the last heartbeat. */
  | 'waitingForGpu'
  | 'withoutPicture'
  /** There has been an uncaught error since the last heartbeat. */
  | 'erring'
  /** An error has taken the screens or the scene down for good. */
  | 'broken';

export interface RecoveryCalls {
  /** Writes an error of the page into the log. */
  logError(message: string): void;
  /** Resolves when the next heartbeat is due, because a hidden page's own timers are throttled. */
  heartbeat(health: Health): void;
}
