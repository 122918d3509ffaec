// What the development commands share: how they read numbers, and how they fail.

export const CANNOT_RUN = 2;

export function refuse(cause: string): never {
  console.error(cause);
  process.exit(CANNOT_RUN);
}

/** Ends the process with the usage if `read` throws, or if the options ask for help. */
export function optionsOrExit<Options extends { readonly help: boolean }>(
  read: (args: string[]) => Options,
  usage: string,
): Options {
  try {
    const options = read(process.argv.slice(2));
    if (!options.help) return options;
  } catch (error) {
    refuse(`error: ${(error as Error).message}\n\n${usage}`);
  }
  console.log(usage);
  process.exit(0);
}

/** A missing tool is the user's to install, so it gets no stack trace. */
export function exitWithError(error: Error): never {
  refuse(error instanceof MissingTool ? error.message : String(error.stack));
}

export function wholeNumber(flag: string, text: string, least: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${flag} takes a whole number from ${least} to 999999999, not "${text}"`);
}

export function exitWhenOutputFails(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early, and that is no fault.
    if (error.code === 'EPIPE') process.exit();
    refuse(`error: the output could not be written: ${error.message}`);
  });
}
/** A command lacks something, and the message has the one command that installs it. */
export class MissingTool extends Error {}
