export interface RecoveryCalls {
  /** Writes an error of the page into the log. */
  logError(message: string): void;
}
