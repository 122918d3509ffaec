import type { Sight } from './sight.ts';

/**
 * Decides when play is possible again after a fault, while the mice are being moved: what was
 * broken is back, the table is drawn, there is something to press, and the page has heard a mouse.
 */
export class Comeback {
  /** The sight before this one, if it was of a mended game. */
  private mended: Sight | null = null;

  constructor(private readonly isMended: (sight: Sight) => boolean) {}

  isShownBy(sight: Sight): boolean {
    const before = this.mended;
    this.mended = sight.picture && this.isMended(sight) ? sight : null;
    return this.mended !== null && before?.picture === sight.picture && hasResponded(before, sight);
  }
}

function hasResponded(before: Sight, after: Sight): boolean {
  const hasCursorMoved = after.cursors.some(({ position }, index) => {
    const earlier = before.cursors[index]?.position;
    return position && earlier && position.x !== earlier.x;
  });
  const hasHeard = after.holdsPointer ? hasCursorMoved : after.systemMoves > before.systemMoves;
  return hasHeard && (after.isAttract || after.buttons.length > 0);
}
