// The one command line of the installed app, `npm start --` and the `crease-cafe` command.

import { homedir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { LANGUAGES, type Language, languageFor } from './languages.ts';

export interface Flags {
  readonly isKiosk: boolean;
  /** Starts the kiosk by asking for a new PIN. It implies `isKiosk`. */
  readonly setsPin: boolean;
  readonly language: Language | null;
  /** An absolute path. */
  readonly dataFolder: string | null;
}

export type ParsedFlags =
  | { readonly action: 'help' | 'version' }
  | { readonly action: 'play'; readonly flags: Flags; readonly switches: readonly string[] };

/** A wrong command line. The message is shown to the user. */
export class UsageError extends Error {}

const OPTIONS = {
  kiosk: { type: 'boolean' },
  'set-pin': { type: 'boolean' },
  lang: { type: 'string' },
  'data-dir': { type: 'string' },
  version: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;
type Name = keyof typeof OPTIONS;

export const HELP: string = `Crease Café, a cloth-folding party game for one to five players

Usage: crease-cafe [flags]
       npm start -- [flags]

  --kiosk              run full screen and locked, for a screen that nobody watches over
  --set-pin            start the kiosk by asking for a new operator PIN
  --lang <tag>         the language: ${LANGUAGES.join(', ')}
  --data-dir <folder>  keep settings, records and logs in this folder
  --version            print the version
  -h, --help           print this text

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
  const flags = {
    isKiosk: given.has('kiosk') || given.has('set-pin'),
    setsPin: given.has('set-pin'),
    language: language ? parseLanguage(language) : null,
    dataFolder: folder ? path.resolve(cwd, expandHome(folder)) : null,
  };
  return { action: 'play', flags, switches };
}

/** The arguments that give another process the same flags, whatever its working folder. */
export function argumentsFor({ isKiosk, setsPin, language, dataFolder }: Flags): string[] {
  return [
    ...(isKiosk ? ['--kiosk'] : []),
    ...(setsPin ? ['--set-pin'] : []),
    ...(language ? [`--lang=${language}`] : []),
    ...(dataFolder ? [`--data-dir=${dataFolder}`] : []),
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
      throw new UsageError(`--${name} needs ${name === 'lang' ? 'a language' : 'a folder'}.`);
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

/** A shell leaves the tilde in `--data-dir=~/café` alone, and a menu entry has no shell. */
function expandHome(folder: string): string {
  return folder.replace(/^~(?=$|[/\\])/, () => homedir());
}
