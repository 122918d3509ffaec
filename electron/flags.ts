// The one command line of the installed app, `npm start --` and the `crease-cafe` command.

import { homedir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { isChromiumSwitch } from './chromiumSwitches.ts';
import { LANGUAGES, type Language, languageFor } from './languages.ts';

export interface Flags {
  readonly isKiosk: boolean;
  /** Starts the kiosk by asking for a new PIN. It implies `isKiosk`. */
  readonly setsPin: boolean;
  readonly language: Language | null;
  /** An absolute path. */
  readonly dataFolder: string | null;
}

export type Request =
  | { readonly wants: 'help' | 'version' }
  | { readonly wants: 'play'; readonly flags: Flags; readonly switches: readonly string[] };

/** Its message is for whoever typed the command. */
export class WrongFlag extends Error {}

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

/** A relative folder is taken from `typedIn`. Throws `WrongFlag`. */
export function requestOf(args: readonly string[], typedIn: string): Request {
  const switches = args.filter(isForChromium);
  const given = valuesOf(args.filter((arg) => !isForChromium(arg)));
  if (given.has('help')) return { wants: 'help' };
  if (given.has('version')) return { wants: 'version' };

  const language = given.get('lang');
  const folder = given.get('data-dir');
  const flags = {
    isKiosk: given.has('kiosk') || given.has('set-pin'),
    setsPin: given.has('set-pin'),
    language: language ? knownLanguage(language) : null,
    dataFolder: folder ? path.resolve(typedIn, withHome(folder)) : null,
  };
  return { wants: 'play', flags, switches };
}

/** What gives another process the same flags, wherever it starts. */
export function argumentsFor({ isKiosk, setsPin, language, dataFolder }: Flags): string[] {
  return [
    ...(isKiosk ? ['--kiosk'] : []),
    ...(setsPin ? ['--set-pin'] : []),
    ...(language ? [`--lang=${language}`] : []),
    ...(dataFolder ? [`--data-dir=${dataFolder}`] : []),
  ];
}

/** `--enable-kiosk` looks like one of Chromium's, and would quietly leave a screen unlocked. */
function isForChromium(arg: string): boolean {
  return isChromiumSwitch(arg) && !/^[^=]*kiosk/.test(arg);
}

function valuesOf(args: string[]): Map<Name, string | undefined> {
  // Not strict, because Node's own messages speak of positionals and differ between versions.
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const given = new Map<Name, string | undefined>();
  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue;
    const typed = args[token.index];
    if (token.kind === 'positional') throw new WrongFlag(`"${typed}" belongs to no flag.`);

    const { name, value, inlineValue } = token;
    if (!isName(name)) throw new WrongFlag(`There is no flag ${typed}.${suggestionFor(typed)}`);
    if (OPTIONS[name].type === 'boolean') {
      if (value !== undefined) throw new WrongFlag(`--${name} takes no value.`);
    } else if (!value || (!inlineValue && value.startsWith('-'))) {
      throw new WrongFlag(`--${name} needs ${name === 'lang' ? 'a language' : 'a folder'}.`);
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

function knownLanguage(typed: string): Language {
  const language = languageFor(typed);
  if (language) return language;
  throw new WrongFlag(`There is no language "${typed}". The game has: ${LANGUAGES.join(', ')}.`);
}

/** A shell leaves the tilde in `--data-dir=~/café` alone, and a menu entry has no shell. */
function withHome(folder: string): string {
  return folder.replace(/^~(?=$|[/\\])/, () => homedir());
}
