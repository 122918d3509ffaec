import type { Point } from '../../renderer/layout/geometry.ts';

export interface SeenButton {
  readonly name: string;
  readonly middle: Point;
  /** Null outside the seats. */
  readonly seat: number | null;
}

export interface SeenCursor {
  /** The number on it, once its mouse has a seat. */
  readonly number: number | null;
  /** Null while it is hidden. */
  readonly position: Point | null;
}

/** What has happened in the page since it was last looked at. */
export interface Happenings {
  rounds: number;
  /** Of people, not of bots. */
  rightServes: number;
  warnings: number;
  initials: number;
}

/** The page at one moment. */
export interface Sight {
  /** New with each page and each restored WebGL context. Null until something is drawn in that. */
  readonly picture: string | null;
  readonly frames: number;
  readonly drawCalls: number;
  readonly language: string;
  /** Above 1 with larger text, which moves the mats. */
  readonly textScale: number;
  readonly isAttract: boolean;
  /** The round, the prompt and the heading of any dialog. */
  readonly stage: string;
  readonly hasDialog: boolean;
  /** The name at each seat. */
  readonly seats: readonly string[];
  /** The dishes on the card. */
  readonly order: readonly string[];
  /** Those that are enabled, and not behind a dialog. */
  readonly buttons: readonly SeenButton[];
  readonly cursors: readonly SeenCursor[];
  readonly holdsPointer: boolean;
  /** How often the system's pointer has been heard to move. */
  readonly systemMoves: number;
  readonly happenings: Happenings;
}
