import type en from '../../assets/locales/en.json';
import type { PhotoFraming } from '../pictures/contract.ts';

export type KioskMode = 'race' | 'family' | 'dinner' | 'solo';
export type MatchLength = 'short' | 'medium' | 'long';
/** How the screen stands: on a wall, or flat with players around it. */
export type KioskLayout = 'upright' | 'flat';

export type Weekday =
  'monday' | 'tuesday' | 'wednesday' | 'thursday' | 'friday' | 'saturday' | 'sunday';

/** Local times as `HH:MM`. A closing time that is not after the opening is on the next day. */
export interface Hours {
  readonly opens: string;
  readonly closes: string;
}

/** A day without hours is closed. */
export type OpeningHours = Readonly<Record<Weekday, Hours | null>>;

export interface CafeDish {
  readonly name: string;
  /** The name of a file in the data folder's `pictures`. */
  readonly picture: string;
  /** Without it the game frames a photo by itself. Other pictures ignore it. */
  readonly framing?: PhotoFraming;
}

export interface KioskSettings {
  /** Empty for the game's own name. At most 60 characters. */
  readonly cafeName: string;
  /** A line for tonight's event or prize, or empty. At most 60 characters. */
  readonly tonight: string;
  /** The name of a file in the data folder's `pictures`. */
  readonly logo: string | null;
  /** At least one. Visitors get the first unless they choose another. */
  readonly modes: readonly KioskMode[];
  readonly matchLength: MatchLength;
  /** From 15 to 600. */
  readonly idleSeconds: number;
  /** From 0 to 100. */
  readonly volume: number;
  readonly layout: KioskLayout;
  /** Null for always open. */
  readonly openingHours: OpeningHours | null;
  readonly startsAtLogin: boolean;
  /** Visitors may add phones as controllers, over the local network. */
  readonly allowsPhones: boolean;
  /** Sixteen dishes with names of at most 60 characters, or null for the house menu. */
  readonly menu: readonly CafeDish[] | null;
}

/** The key of a text under `mistakes` in the locale files, and the values of its placeholders. */
export interface Mistake {
  readonly code: keyof typeof en.mistakes;
  readonly values: Readonly<Record<string, string | number | Mistake>>;
}

export interface KioskState {
  /** The kiosk is not set up yet: it waits, in an ordinary window, for `setPin`. */
  readonly needsPin: boolean;
  readonly isUnlocked: boolean;
  readonly isWithinHours: boolean;
  readonly settings: KioskSettings;
  /** What is wrong with the settings file or with saving it. Each names its key or line. */
  readonly mistakes: readonly Mistake[];
  readonly settingsFile: string;
}

/** `waitMs` is the time until the next try. With `tooSoon`, this try was not checked. */
export type Unlocking =
  | { readonly status: 'unlocked' }
  | { readonly status: 'wrong' | 'tooSoon'; readonly waitMs: number }
  /** No PIN can be read, so none opens it until it is reset. */
  | { readonly status: 'noPin' };

/** Only a kiosk handles these. */
export interface KioskCalls {
  readKiosk(): KioskState;
  /** Four to twelve digits. Refused unless the kiosk needs a PIN or is unlocked. */
  setPin(pin: string): void;
  unlockKiosk(pin: string): Unlocking;
  /** It also locks by itself, five minutes after the operator's last call. */
  lockKiosk(): void;
  /** Keeps an unlocked kiosk unlocked. Refused while it is locked. */
  stayUnlocked(): void;
  /** Refused while it is locked. */
  changeKioskSettings(changes: Partial<KioskSettings>): void;
}

export type KioskChannel = 'crease-cafe:kiosk';
