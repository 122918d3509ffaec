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

/** Which part of a photo its tile shows. */
export interface PhotoFraming {
  /** The point of the photo in the middle of the tile, in percent from its left and its top. */
  readonly x: number;
  readonly y: number;
  /** In percent. At 100 the photo's shorter side is as long as the tile's. */
  readonly zoom: number;
}

/** What there is to know of a photo in order to frame it. */
export interface PhotoTraits {
  /** Its width over its height. */
  readonly aspect: number;
  /** The colour of the tile wherever the photo does not cover it. */
  readonly ground: string;
  /** It shows a thing on a plain backdrop, which `ground` continues. */
  readonly isOnBackdrop: boolean;
  /** How the game frames it unless told otherwise. */
  readonly automatic: PhotoFraming;
  readonly leastZoom: number;
  readonly mostZoom: number;
}

/** The whole photo behind a dish's picture. */
export interface Photo extends PhotoTraits {
  readonly url: string;
  /** Null if it is the automatic one. */
  readonly framing: PhotoFraming | null;
}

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
  /** Null if the dish's picture at this address was not cut from a photo. */
  readPhoto(url: string): Photo | null;
  /** Cuts that picture anew from its photo, and returns the new one's address. */
  framePhoto(url: string, framing: PhotoFraming | null): string;
  /** These copy converted pictures into the data folder, and name them in the settings. */
  adoptLogo(url: string | null): void;
  adoptMenu(menu: readonly ShownDish[] | null): void;
}
