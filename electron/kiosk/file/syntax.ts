import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import type { Mistake } from '../contract.ts';
import { mistake } from '../mistake.ts';

export interface Syntax {
  /** As much as could be made out. */
  readonly tree: Node | undefined;
  /** Names the line of the first flaw. Later ones are mostly its echoes. */
  readonly flaw: Mistake | null;
  /** Everywhere that the text makes no sense. */
  readonly flawOffsets: readonly number[];
}

export const DEEPEST = 8;

const FLAWS: Partial<Record<ReturnType<typeof printParseErrorCode>, Mistake['code']>> = {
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

/** Reads JSON with comments and trailing commas, carrying on after a flaw. */
export function syntaxOf(text: string): Syntax {
  const tooDeep = tooDeepAt(text);
  if (tooDeep !== null) {
    const flaw = onLine(text, tooDeep, mistake('tooDeep', { most: DEEPEST }));
    return { tree: undefined, flaw, flawOffsets: [tooDeep] };
  }

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const lostLetters = [...text.matchAll(/\uFFFD/g)].map(({ index }) => index);
  const flawOffsets = [...lostLetters, ...errors.map(({ offset }) => offset)];
  if (lostLetters.length > 0) {
    const flaw = onLine(text, lostLetters[0], mistake('encoding'));
    return { tree, flaw, flawOffsets };
  }
  return { tree, flaw: errors.length > 0 ? describe(text, errors[0]) : null, flawOffsets };
}

export function onLine(text: string, offset: number, what: Mistake): Mistake {
  return mistake('line', { line: text.slice(0, offset).split(/\r\n?|\n/).length, what });
}

function describe(text: string, { error, offset }: ParseError): Mistake {
  const code = printParseErrorCode(error);
  // The parser misses a comma only at the next key, which may be many lines further down.
  const place = code === 'CommaExpected' ? endOfValueBefore(text, offset) : offset;
  return onLine(text, place, mistake(FLAWS[code] ?? 'quotes'));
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
