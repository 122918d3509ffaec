const LETTER = /\p{L}/u;
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Bidi_Control}]/u;
const [FIRST_STRONG_ISOLATE, POP_ISOLATE] = ['\u2068', '\u2069'];

/**
 * What `<bdi>` does, for a value within a sentence: a name that runs the other way keeps its own
 * order, and leaves the sentence's alone. Numbers are left out, so that "2/5" stays one run.
 */
export function isolated(value: string, sentence: 'ltr' | 'rtl'): string {
  const mayClash = sentence === 'rtl' || RIGHT_TO_LEFT.test(value);
  return mayClash && LETTER.test(value) ? FIRST_STRONG_ISOLATE + value + POP_ISOLATE : value;
}
