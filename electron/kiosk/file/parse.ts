import {
  findNodeAtLocation,
  getNodeValue,
  type JSONPath,
  type JSONVisitor,
  type Node,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import type { z } from 'zod';
import type { KioskSettings, Mistake } from '../contract.ts';
import { brokenRule, inEnglish, mistake } from '../mistake.ts';
import { hoursInFileSchema } from '../openingHours.ts';
import { pinHashSchema } from '../pin.ts';
import { DEFAULT_SETTINGS, settingsSchema } from '../settings.ts';

/** Versions only add keys and values, so an older file is read like a new one. */
export const VERSION = 2;

export interface KioskValues extends KioskSettings {
  /** The PIN's hash. */
  readonly pin: string | null;
}

export const DEFAULT_VALUES: KioskValues = { ...DEFAULT_SETTINGS, pin: null };

export interface ParsedFile {
  /** The keys that have no mistake. */
  readonly values: Partial<KioskValues>;
  readonly mistakes: readonly Mistake[];
  /** The text has no syntax error, so it can be edited in place. */
  readonly isWellFormed: boolean;
  /** A newer version of the game wrote it. */
  readonly isNewer: boolean;
}

/** A mistake, and where it is in the text. */
type Located = readonly [offset: number, what: Mistake];

/** Each key is checked by itself, so that one mistake spoils no other value. */
const SCHEMAS = new Map<string, z.ZodType>(
  Object.entries({
    ...settingsSchema.shape,
    openingHours: hoursInFileSchema,
    pin: pinHashSchema.nullable(),
  }),
);

const SYNTAX_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, Mistake['code']>> = {
  ValueExpected: 'noValue',
  ColonExpected: 'noColon',
  CommaExpected: 'noComma',
  CloseBraceExpected: 'noBrace',
  CloseBracketExpected: 'noBracket',
  EndOfFileExpected: 'afterEnd',
  UnexpectedEndOfComment: 'openComment',
  UnexpectedEndOfString: 'openQuote',
  InvalidEscapeCharacter: 'backslash',
  InvalidUnicode: 'backslash',
  InvalidCharacter: 'unseen',
};

const JSONC = { allowTrailingComma: true };
/** What a decoder puts in place of bytes that are not in its encoding. */
const UNDECODABLE = '\uFFFD';
const MAX_DEPTH = 8;
const MAX_MISTAKES = 20;
const MAX_KEY_LENGTH_SHOWN = 40;

export function unusable(why: Mistake): ParsedFile {
  return { values: {}, mistakes: [why], isWellFormed: false, isNewer: false };
}

/** Takes every right value from the text of kiosk.json, and names each mistake by its line. */
export function parseKioskFile(text: string): ParsedFile {
  const withLine = ([offset, what]: Located): Mistake =>
    mistake('line', { line: text.slice(0, offset).split(/\r\n?|\n/).length, what });

  if (text.trim() === '') return unusable(withLine([0, mistake('empty')]));
  const { error, isTooDeep, repeats, spoiltKeys } = checkSyntax(text);
  const root = isTooDeep ? undefined : parseTree(text, [], JSONC);
  if (root?.type !== 'object') return unusable(withLine(error ?? [0, mistake('noObject')]));

  const values: Record<string, unknown> = {};
  const found = [...repeats];
  for (const { children: [keyNode, valueNode] = [] } of root.children ?? []) {
    const key: string = keyNode.value;
    if (!valueNode || key === 'version' || spoiltKeys.has(key)) continue;
    const result = SCHEMAS.get(key)?.safeParse(getNodeValue(valueNode));
    if (!result) found.push([keyNode.offset, mistake('unknown', { key: quoted(key) })]);
    else if (result.success) values[key] = result.data;
    else {
      const issues = result.error.issues.slice(0, MAX_MISTAKES);
      found.push(...issues.flatMap((issue) => describeIssue(issue, key, valueNode)));
    }
  }

  const isWellFormed = !error;
  const versionNode = findNodeAtLocation(root, ['version']);
  const version = versionNode?.value;
  if (Number.isInteger(version) && version > VERSION) {
    return { values, mistakes: [mistake('newer', { version })], isWellFormed, isNewer: true };
  }
  // After a syntax error, the version may only seem to be missing.
  if (isWellFormed && !(Number.isInteger(version) && version >= 1)) {
    const what = mistake(versionNode ? 'version' : 'noVersion', { version: VERSION });
    found.push([(versionNode ?? root).offset, what]);
  }

  found.sort(([a], [b]) => a - b);
  const lines = [...(error ? [error] : []), ...found.slice(0, MAX_MISTAKES)].map(withLine);
  const mistakes = [...new Map(lines.map((line) => [inEnglish(line), line])).values()];
  return { values, mistakes, isWellFormed, isNewer: false };
}

interface Syntax {
  /** Only the first syntax error is named, because later ones mostly follow from it. */
  error: Located | null;
  isTooDeep: boolean;
  /** Keys that occur twice in one object. */
  readonly repeats: Located[];
  /** Top-level keys that occur twice, or may have been misread, as in `7,5` or `"Joe"s"`. */
  readonly spoiltKeys: Set<string>;
}

function checkSyntax(text: string): Syntax {
  const syntax: Syntax = { error: null, isTooDeep: false, repeats: [], spoiltKeys: new Set() };
  if (text.includes(UNDECODABLE)) syntax.error = [text.indexOf(UNDECODABLE), mistake('encoding')];

  const keysByDepth: Set<string>[] = [];
  let [lastKey, topLevelKey, valueEnd] = ['', '', 0];
  const open = (offset: number): void => {
    if (keysByDepth.push(new Set()) <= MAX_DEPTH) return;
    syntax.error = [offset, mistake('tooDeep', { most: MAX_DEPTH })];
    syntax.isTooDeep = true;
    // The parser recurses, and only a throw stops it before the stack overflows.
    throw new RangeError('Too deep');
  };
  const close = (offset: number): void => {
    keysByDepth.pop();
    valueEnd = offset;
  };
  const visitor: JSONVisitor = {
    onObjectBegin: open,
    onArrayBegin: open,
    onObjectEnd: close,
    onArrayEnd: close,
    onObjectProperty(key, offset) {
      const keys = keysByDepth[keysByDepth.length - 1];
      if (keys.has(key)) {
        // After a syntax error, two objects may only seem to be one.
        if (!syntax.error) syntax.repeats.push([offset, mistake('twice', { key: quoted(key) })]);
        syntax.spoiltKeys.add(keysByDepth.length === 1 ? key : topLevelKey);
      }
      keys.add(key);
      lastKey = key;
    },
    onSeparator(character) {
      if (character === ':' && keysByDepth.length === 1) topLevelKey = lastKey;
    },
    onLiteralValue(value, offset, length) {
      valueEnd = offset + length;
      if (String(value).includes(UNDECODABLE)) syntax.spoiltKeys.add(topLevelKey);
    },
    onError(code, offset, length) {
      const name = printParseErrorCode(code);
      // The parser misses a comma only at the next key, which may be many lines further down.
      const isComma = name === 'CommaExpected';
      const known = SYNTAX_ERRORS[name];
      const what = known ? mistake(known) : unreadable(text.slice(offset, offset + length));
      syntax.error ??= [isComma ? valueEnd : offset, what];
      if (!isComma || keysByDepth.length > 1) syntax.spoiltKeys.add(topLevelKey);
    },
  };
  try {
    visit(text, visitor, JSONC);
  } catch (error) {
    if (!syntax.isTooDeep) throw error;
  }
  return syntax;
}

/** Names a character that an input method or a word processor has put in place of a plain one. */
function unreadable(token: string): Mistake {
  // Words without quotes, and the wrong kind of quotes, have advice of their own.
  const [character] = /[^\p{L}\p{M}!-:<-~]|[Ａ-ｚ]/u.exec(token) ?? [];
  if (!character || /\p{Quotation_Mark}/u.test(character)) return mistake('quotes');
  const number = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const values = {
    character: /[\p{C}\p{Z}]/u.test(character) ? `U+${number}` : `${character} (U+${number})`,
  };
  const plain = character.normalize('NFKC');
  return /^[!-~]$/.test(plain) && plain !== character
    ? mistake('lookAlike', { ...values, plain })
    : mistake('stray', values);
}

function describeIssue(issue: z.core.$ZodIssue, key: string, valueNode: Node): Located[] {
  const path = issue.path as JSONPath;
  const find = (steps: JSONPath): Node | undefined => findNodeAtLocation(valueNode, steps);
  if (issue.code === 'unrecognized_keys') {
    return issue.keys
      .slice(0, MAX_MISTAKES)
      .map((unknown) => [
        (find([...path, unknown])?.parent ?? valueNode).offset,
        mistake('unknown', { key: quoted(unknown) }),
      ]);
  }
  const inner = path.findLast((step) => typeof step === 'string');
  const subject = inner
    ? mistake('within', { inner: quoted(inner), outer: quoted(key) })
    : quoted(key);
  const node = find(path);
  const { offset } = node ?? find(path.slice(0, -1)) ?? valueNode;
  return [[offset, mistake(node ? 'wrong' : 'missing', { key: subject, rule: brokenRule(issue) })]];
}

function quoted(key: string): string {
  const isLong = key.length > MAX_KEY_LENGTH_SHOWN;
  return JSON.stringify(isLong ? `${key.slice(0, MAX_KEY_LENGTH_SHOWN)}…` : key);
}
