/** Rows of keys, in small letters. A real keyboard writes every other script. */
export const KEYBOARDS = {
  latin: ['1234567890', 'qwertyuiop', "asdfghjkl'", 'zxcvbnm&-.'],
  accents: ['àáâãäåæąăçćč', 'ďđèéêëęěğìíî', 'ïıłñńňòóôõöø', 'őœřśšşßťùúûü', 'ůűýźżžșțðþāē'],
  greek: ['άέήίόύώϊϋ', 'ςερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ'],
  cyrillic: ['ёєіїґўђјљњћџ', 'йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбю'],
  signs: ['!?¡¿,:;"()', '+*/=%#@°№~', '€£$¥«»“”’·', '★♥☕'],
} as const;

export type KeyboardName = keyof typeof KEYBOARDS;

export const KEYBOARD_NAMES = Object.keys(KEYBOARDS) as KeyboardName[];

/** A letter whose capital is two letters, as that of ß is, stays as it is. */
export function capitalOf(letter: string): string {
  const capital = letter.toUpperCase();
  return capital.length === letter.length ? capital : letter;
}
