import { parseArgs } from 'node:util';

export interface Flags {
  readonly isKiosk: boolean;
  /** Starts the kiosk by asking for a new PIN. It implies `isKiosk`. */
  readonly setsPin: boolean;
  readonly language: string | null;
  /** An absolute path. */
  readonly dataFolder: string | null;
}

export function flagsOf(args: readonly string[]): Flags {
  const { values } = parseArgs({ args: [...args], strict: false });
  return {
    isKiosk: Boolean(values.kiosk || values['set-pin']),
    setsPin: Boolean(values['set-pin']),
    language: null,
    dataFolder: null,
  };
}
