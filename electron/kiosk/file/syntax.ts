import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser';

export interface Syntax {
  /** As much as could be made out. */
  readonly tree: Node | undefined;
  /** Names the line of the first flaw. Later ones are mostly its echoes. */
  readonly mistake: string | null;
  /** Everywhere that the text makes no sense. */
  readonly flawOffsets: readonly number[];
}

export const DEEPEST = 8;

const QUOTES = 'something here cannot be read. Keys and text go in straight quotes, "like this"';
const MESSAGES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  ValueExpected: 'a value is missing, or there is a comma too many',
  ColonExpected: 'a colon is missing after the key',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more after the closing }',
  UnexpectedEndOfComment: 'a comment that begins with /* has no */',
  UnexpectedEndOfString: 'a closing " is missing',
  InvalidEscapeCharacter: String.raw`within quotes, a \ is written \\`,
  InvalidUnicode: String.raw`within quotes, a \ is written \\`,
  InvalidCharacter: 'within quotes there can be no tab or other unseen character',
};

/** Reads JSON with comments and trailing commas, carrying on after a flaw. */
export function syntaxOf(text: string): Syntax {
  const tooDeep = tooDeepAt(text);
  if (tooDeep !== null) {
    const mistake = `${lineAt(text, tooDeep)}: brackets go more than ${DEEPEST} deep, so the file is not used`;
    return { tree: undefined, mistake, flawOffsets: [tooDeep] };
  }

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const lostLetters = [...text.matchAll(/\uFFFD/g)].map(({ index }) => index);
  const flawOffsets = [...lostLetters, ...errors.map(({ offset }) => offset)];
  if (lostLetters.length > 0) {
    const mistake = `${lineAt(text, lostLetters[0])}: a letter cannot be read. Save the file with the encoding UTF-8`;
    return { tree, mistake, flawOffsets };
  }
  return { tree, mistake: errors.length > 0 ? describe(text, errors[0]) : null, flawOffsets };
}

export function lineAt(text: string, offset: number): string {
  return `Line ${text.slice(0, offset).split(/\r\n?|\n/).length}`;
}

function describe(text: string, { error, offset }: ParseError): string {
  const code = printParseErrorCode(error);
  // The parser misses a comma only at the next key, which may be many lines further down.
  const place = code === 'CommaExpected' ? endOfValueBefore(text, offset) : offset;
  return `${lineAt(text, place)}: ${MESSAGES[code] ?? QUOTES}`;
}

function endOfValueBefore(text: string, offset: number): number {
  const blanked = text.slice(0, offset).split('');
  visit(text, { onComment: (start, length) => void blanked.fill(' ', start, start + length) });
  return blanked.join('').trimEnd().length;
}

/** Stops at the first bracket too many. Counting would miss those that a flaw leaves open. */
function tooDeepAt(text: string): number | null {
  let depth = 0;
  let place: number | null = null;
  const open = (offset: number): void => {
    if (++depth <= DEEPEST) return;
    place = offset;
    throw new RangeError('Too deep');
  };
  const close = (): void => void depth--;
  try {
    visit(text, { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close });
  } catch (error) {
    if (place === null) throw error;
  }
  return place;
}
