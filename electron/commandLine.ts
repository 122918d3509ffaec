import { type Flags, flagsOf } from './flags.ts';

/** Null where the command line has been answered already, and the app is ending. */
export function takeCommandLine(): Flags | null {
  return flagsOf(process.argv.slice(1));
}
