// The one command line of the installed app, `npm start --` and the `crease-cafe` command.

import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { isIPv4 } from 'node:net';
import { homedir } from 'node:os';
import path from 'node:path';
import { getSystemErrorMap, parseArgs } from 'node:util';
import manifest from '../package.json' with { type: 'json' };
import { LANGUAGES, type Language, languageFor } from './languages.ts';

export interface Flags {
  readonly isKiosk: boolean;
  /** Starts the kiosk by asking for a new PIN. It implies `isKiosk`. */
  readonly setsPin: boolean;
  readonly language: Language | null;
  /** An absolute path. */
  readonly dataFolder: string | null;
  /** The one address on which phones are served. Null for a private one of the computer's. */
  readonly phonesAddress: string | null;
}

type ParsedFlags =
  | { readonly action: 'help' | 'version' }
  | { readonly action: 'play'; readonly flags: Flags; readonly switches: readonly string[] };

/** A wrong command line. The message is shown to the user. */
export class UsageError extends Error {}

const OPTIONS = {
  kiosk: { type: 'boolean' },
  'set-pin': { type: 'boolean' },
  lang: { type: 'string' },
  'data-dir': { type: 'string' },
  'phones-address': { type: 'string' },
  version: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;
type Name = keyof typeof OPTIONS;

const VALUES: Partial<Record<Name, string>> = {
  lang: 'a language',
  'data-dir': 'a folder',
  'phones-address': 'an address',
};

export const HELP: string = `Crease Café, a cloth-folding party game for one to five players

Usage: crease-cafe [flags]
       npm start -- [flags]

  --kiosk                 run full screen and locked, for a screen that nobody watches over
  --set-pin               start the kiosk by asking for a new operator PIN
  --lang <tag>            the language: ${LANGUAGES.join(', ')}
  --data-dir <folder>     keep settings, records and logs in this folder
  --phones-address <ip>   serve phones on this address, instead of choosing a private one
  --version               print the version
  -h, --help              print this text

Chromium's usual switches, such as --disable-gpu or --ozone-platform=x11, are passed on.`;

// Chromium has over a thousand switches and ignores what it does not know. Only the usual ones are
// let through, so that a mistyped flag of the game's is still noticed.
const CHROMIUM_PREFIXES =
  /^--(enable|disable|force|use|ignore|allow|ozone|wayland|remote|trace|log|proxy|host|disk-cache|touch|alsa|audio|gpu|inspect)[-_]/;

const CHROMIUM_SWITCHES = new Set([
  'autoplay-policy',
  'class',
  'display',
  'gtk-version',
  'headless',
  'high-dpi-support',
  'in-process-gpu',
  'inspect',
  'js-flags',
  'mute-audio',
  'no-first-run',
  'no-proxy-server',
  'no-sandbox',
  'no-zygote',
  'overscroll-history-navigation',
  'password-store',
  'user-data-dir',
  'v',
  'vmodule',
]);

/** Added by the Windows installer after an update, and by macOS on a first start. */
const SYSTEM_ARGUMENTS = /^(--updated$|-psn_)/;

/** A relative folder is resolved against `cwd`. Throws `UsageError`. */
export function parseFlags(args: readonly string[], cwd: string): ParsedFlags {
  const switches = args.filter(isChromiumSwitch);
  const given = parseOptions(args.filter((arg) => !isChromiumSwitch(arg)));
  if (given.has('help')) return { action: 'help' };
  if (given.has('version')) return { action: 'version' };

  const language = given.get('lang');
  const folder = given.get('data-dir');
  const address = given.get('phones-address');
  const flags = {
    isKiosk: given.has('kiosk') || given.has('set-pin'),
    setsPin: given.has('set-pin'),
    language: language ? parseLanguage(language) : null,
    dataFolder: folder ? path.resolve(cwd, expandHome(folder)) : null,
    phonesAddress: address ? parseAddress(address) : null,
  };
  return { action: 'play', flags, switches };
}

/** The arguments that give another process the same flags, whatever its working folder. */
export function argumentsFor({
  isKiosk,
  setsPin,
  language,
  dataFolder,
  phonesAddress,
}: Flags): string[] {
  return [
    ...(isKiosk ? ['--kiosk'] : []),
    ...(setsPin ? ['--set-pin'] : []),
    ...(language ? [`--lang=${language}`] : []),
    ...(dataFolder ? [`--data-dir=${dataFolder}`] : []),
    ...(phonesAddress ? [`--phones-address=${phonesAddress}`] : []),
  ];
}

function isChromiumSwitch(arg: string): boolean {
  // `--enable-kiosk` looks like one of Chromium's, and would quietly leave a screen unlocked.
  if (/^[^=]*kiosk/.test(arg)) return false;
  const name = /^--([^=]+)/.exec(arg)?.[1] ?? '';
  return CHROMIUM_SWITCHES.has(name) || CHROMIUM_PREFIXES.test(arg) || SYSTEM_ARGUMENTS.test(arg);
}

function parseOptions(args: string[]): Map<Name, string | undefined> {
  // Not strict, because Node's own messages speak of positionals and differ between versions.
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const given = new Map<Name, string | undefined>();
  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue;
    const typed = args[token.index];
    if (token.kind === 'positional') throw new UsageError(`"${typed}" belongs to no flag.`);

    const { name, value, inlineValue } = token;
    if (!isName(name)) throw new UsageError(`There is no flag ${typed}.${suggestionFor(typed)}`);
    if (OPTIONS[name].type === 'boolean') {
      if (value !== undefined) throw new UsageError(`--${name} takes no value.`);
    } else if (!value || (!inlineValue && value.startsWith('-'))) {
      throw new UsageError(`--${name} needs ${VALUES[name]}.`);
    }
    given.set(name, value);
  }
  return given;
}

function isName(name: string): name is Name {
  return Object.hasOwn(OPTIONS, name);
}

function suggestionFor(typed: string): string {
  const word = typed.split('=')[0].toLowerCase();
  const meant = Object.keys(OPTIONS).find((name) => word.includes(name.slice(0, 3)));
  return meant ? ` Did you mean --${meant}?` : '';
}

function parseLanguage(typed: string): Language {
  const language = languageFor(typed);
  if (language) return language;
  throw new UsageError(`There is no language "${typed}". The game has: ${LANGUAGES.join(', ')}.`);
}

/** It goes into the QR code, so it must be one that a phone can reach. */
function parseAddress(typed: string): string {
  if (isIPv4(typed) && typed !== '0.0.0.0') return typed;
  throw new UsageError(
    `--phones-address: "${typed}" is not one IPv4 address, such as 192.168.1.20.`,
  );
}

/** A shell leaves the tilde in `--data-dir=~/café` alone, and a menu entry has no shell. */
function expandHome(folder: string): string {
  return folder.replace(/^~(?=$|[/\\])/, () => homedir());
}

/** The usual status for a wrong command line. The systemd unit does not restart after it. */
const USAGE_STATUS = 2;

export interface Launch {
  readonly flags: Flags;
  /** The switches that are passed on to Chromium. */
  readonly switches: readonly string[];
}

/** The program prints `text`, on standard error unless the status is 0, and exits. */
export interface Exit {
  readonly text: string;
  readonly status: number;
}

/** Decides whether the game launches or exits. For a launch, it also creates the data folder. */
export function readCommandLine(args: readonly string[], cwd: string): Launch | Exit {
  try {
    const parsed = parseFlags(args, cwd);
    if (parsed.action !== 'play') {
      return { text: parsed.action === 'help' ? HELP : manifest.version, status: 0 };
    }
    if (parsed.flags.dataFolder) ensureDataFolder(parsed.flags.dataFolder);
    return parsed;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { text: `crease-cafe: ${error.message}\n--help lists the flags.`, status: USAGE_STATUS };
  }
}

/** A folder that can only be read will do: the game says that it cannot save, and plays on. */
function ensureDataFolder(folder: string): void {
  try {
    makeFolder(folder);
    if (!statSync(folder).isDirectory()) throw new Error('it is a file');
    accessSync(folder, constants.R_OK | constants.X_OK);
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const why = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new UsageError(`--data-dir: "${folder}" cannot be used: ${why}.`);
  }
}

/** Node's `recursive` never returns where the system answers "no such file", as /proc does. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  const parent = path.dirname(folder);
  if (parent !== folder) makeFolder(parent);
  mkdirSync(folder);
}
