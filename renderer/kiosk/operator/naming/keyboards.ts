/** Rows of keys, in small letters. A real keyboard writes every other script. */
export const KEYBOARDS = {
  latin: ['1234567890', 'qwertyuiop', "asdfghjkl'", 'zxcvbnm&-.'],
  accents: ['àáâãäåæąăçćč', 'ďđèéêëęěğìíî', 'ïıłñńňòóôõöø', 'őœřśšşßťùúûü', 'ůűýźżžșțðþāē'],
  greek: ['άέήίόύώϊϋ', 'ςερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ'],
  cyrillic: ['ёєіїґўђјљњћџ', 'йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбю'],
  hebrew: ['קראטוןםפ', 'שדגכעיחלךף', 'זסבהנמצתץ׳'],
  signs: ['!?¡¿,:;"()', '+*/=%#@°№~', '€£$¥«»“”’·', '★♥♪'],
} as const;

export type KeyboardName = keyof typeof KEYBOARDS;

export const KEYBOARD_NAMES = Object.keys(KEYBOARDS) as KeyboardName[];

/** The one that comes up first. */
export function keyboardFor(language: string): KeyboardName {
  if (language === 'ru') return 'cyrillic';
  return language === 'he' ? 'hebrew' : 'latin';
}

/** A letter whose capital is two letters, as that of ß is, stays as it is. */
export function capitalOf(letter: string): string {
  const capital = letter.toUpperCase();
  return capital.length === letter.length ? capital : letter;
}
