// What `npm start` and the `crease-cafe` command share. It uses no development package.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { argumentsFor, HELP, type Launch, readCommandLine } from '../../electron/commandLine.ts';
import {
  electronArguments,
  electronEnvironment,
  findElectron,
  sandboxFixCommand,
} from './electron.ts';
import { BUILT_RENDERER } from './paths.ts';
import { openInBrowser, serveGame } from './serve.ts';
import { hasDisplay } from './system.ts';

/** Always tried first, because a browser keeps the settings by address. */
const USUAL_PORT = 4416;
const PORT_TAKEN = `
Port ${USUAL_PORT} is taken, and a browser keeps progress by address. Your profiles, records and
settings will not be at this one, and what you play here will not be there next time.
Nothing is lost. If the game is running in another terminal, play at http://127.0.0.1:${USUAL_PORT}/.
Otherwise close the program that uses port ${USUAL_PORT}, and start the game again.
`;
/** Electron failing sooner than this has failed to start, as it does without its libraries. */
const START_MS = 5000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** The installed app has no such flag, so it is not among those of electron/commandLine.ts. */
const BROWSER_FLAG = '--browser';
const BROWSER_HELP = `With ${BROWSER_FLAG}, the game is served on this computer and opens in a browser.`;

/** Answers the command line, or starts the game once `prepare` has made it ready. */
export async function launch(typedIn: string, prepare?: () => Promise<unknown>): Promise<void> {
  const args = process.argv.slice(2);
  const gameArgs = args.filter((arg) => arg !== BROWSER_FLAG);
  const command = readCommandLine(gameArgs, typedIn);
  if ('status' in command) {
    (command.status === 0 ? console.log : console.error)(command.text);
    if (command.text === HELP) console.log(BROWSER_HELP);
    process.exitCode = command.status;
    return;
  }
  await prepare?.();
  if (args.includes(BROWSER_FLAG)) return playWithoutElectron(command, `You gave ${BROWSER_FLAG}`);
  if (!hasDisplay()) return playWithoutElectron(command, 'There is no display here');
  const electron = findElectron({ announces: true });
  if ('whyNot' in electron) return playWithoutElectron(command, electron.whyNot);
  return playInElectron(command, electron.binary);
}

async function playInElectron(start: Launch, binary: string): Promise<void> {
  const startedAt = Date.now();
  const args = [...electronArguments(), ...start.switches, ...argumentsFor(start.flags)];
  // Listening comes first, or a signal just after the start would leave Electron behind.
  const passOn = (signal: NodeJS.Signals): boolean => electron.kill(signal);
  for (const signal of SIGNALS) process.on(signal, passOn);
  const electron = spawn(binary, args, { stdio: 'inherit', env: electronEnvironment() });
  const [code, endedBy]: [number | null, NodeJS.Signals?] = await once(electron, 'exit').then(
    ([code, signal]) => [code, signal],
    () => [1],
  );
  for (const signal of SIGNALS) process.off(signal, passOn);

  // As a shell reports it, so that a service manager can tell a crash from Quit.
  process.exitCode = endedBy ? 128 + constants.signals[endedBy] : (code ?? 1);
  const hasQuit = code === 0 || String(code) === process.env.CREASE_CAFE_QUIT_STATUS;
  if (hasQuit || electron.killed || Date.now() - startedAt >= START_MS) return;
  const fix = sandboxFixCommand(binary);
  if (fix) console.log(`If the lines above speak of the sandbox, this mends it:\n\n  ${fix}\n`);
  await playWithoutElectron(start, 'Electron could not start');
}

async function playWithoutElectron({ flags }: Launch, why: string): Promise<void> {
  if (flags.isKiosk) {
    console.error(`${why}. The kiosk cannot run in a browser, which would not stay locked.`);
    process.exitCode ||= 1;
    return;
  }
  const served = await serveGame(USUAL_PORT, BUILT_RENDERER, flags.phonesAddress);
  const url = flags.language ? `${served.url}?lang=${flags.language}` : served.url;
  if (hasDisplay()) {
    console.log(`${why}, so the game opens in your browser: ${url}`);
    openInBrowser(url);
  } else {
    console.log(`${why}. Open the game at ${url}`);
  }
  if (new URL(url).port !== String(USUAL_PORT)) console.log(PORT_TAKEN);
  console.log('A browser keeps its own progress, apart from that of the desktop game.');
  if (flags.dataFolder) console.log('So --data-dir is not used.');
  console.log('Press Ctrl+C to stop.');
}
