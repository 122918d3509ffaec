export type PictureKind = 'dish' | 'logo';

export type PictureFlaw =
  | 'missing'
  | 'unreadable'
  | 'tooManyBytes'
  | 'tooManyPixels'
  | 'unsupported'
  | 'broken'
  | 'blank'
  | 'tooSlow';

export interface Refusal {
  readonly file: string;
  readonly flaw: PictureFlaw;
  /** With a flaw of size: the most that is taken, in megabytes or megapixels. */
  readonly limit?: number;
}

/** A picture made ready for the game, by its address, or why there is none. */
export type Fitting = { readonly url: string } | { readonly refusal: Refusal };

export interface ShownDish {
  readonly name: string;
  readonly url: string;
}

/** The last logo and the last menu that worked. */
export interface Cafe {
  readonly logoUrl: string | null;
  /** Null for the house menu. */
  readonly menu: readonly ShownDish[] | null;
  /** The pictures that the settings name and that cannot be used. */
  readonly refusals: readonly Refusal[];
}

export type PicturePlace = 'drive' | 'pictures' | 'desktop' | 'downloads' | 'data';

export interface PictureFolder {
  readonly path: string;
  readonly name: string;
  readonly place: PicturePlace;
  /** In the order in which people count: 2 comes before 10. */
  readonly files: readonly string[];
}

/** Only a kiosk handles these, and all but the first two only while it is unlocked. */
export interface PictureCalls {
  /** Returns at once, with the result of the last check. */
  readCafe(): Cafe;
  /** First converts whatever has changed in the settings, or in the files that they name. */
  checkCafe(): Cafe;
  listPictureFolders(): readonly PictureFolder[];
  /** For a file of the latest list. Its address lasts until the kiosk locks. */
  fitPicture(folder: string, file: string, kind: PictureKind): Fitting;
  /** For one of the game's own pictures, so that a café's menu can keep it. */
  fitHouseDish(url: string): Fitting;
  /** These copy converted pictures into the data folder, and name them in the settings. */
  adoptLogo(url: string | null): void;
  adoptMenu(menu: readonly ShownDish[] | null): void;
}
