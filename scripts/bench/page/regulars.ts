import en from '../../../assets/locales/en.json' with { type: 'json' };
import type { Point } from '../../../renderer/layout/geometry.ts';
import { type MatFrame, toPixels } from '../../../renderer/layout/mat.ts';
import type { Frames } from './frames.ts';
import { dragWithMouse, tap, touch } from './gestures.ts';

/** More than any screen takes to come up, even on a clock that is not sped up. */
const MOST_FRAMES_TO_WAIT = 600;

const { board, check, result, seat: seatText } = en;
const TO_NEXT_ROUND = [board.next, board.finish, result.rematch, ...Object.values(board.piles)];

/** In tiles of the mat. */
export interface Drag {
  readonly from: Point;
  readonly to: Point;
  readonly isUnder: boolean;
}

export interface Recipe {
  readonly dishes: readonly string[];
  readonly drags: readonly Drag[];
}

/**
 * People who play match after match, and know only what the screen shows. They live in the page
 * because a thousand rounds cannot wait for input from outside.
 */
export class Regulars {
  readonly tally = { rounds: 0, rematches: 0, folds: 0 };

  constructor(
    private readonly frames: Frames,
    private readonly mats: readonly MatFrame[],
    private readonly recipes: readonly Recipe[],
  ) {}

  /** Stops at the check of that round. Throws if a fold or a right serve is ever not taken. */
  async playUntil(round: number): Promise<void> {
    while (this.tally.rounds < round) {
      await this.reachFolding();
      await this.foldAllAtOnce();
      await this.fillOrderAndServe();
      this.tally.rounds++;
    }
  }

  private reachFolding(): Promise<void> {
    return this.until(() => {
      const [button] = buttonsNamed(document, TO_NEXT_ROUND);
      if (button?.textContent === result.rematch) this.tally.rematches++;
      if (button) tap(button);
      return buttonsNamed(document, [seatText.serve]).length > 0;
    });
  }

  private async foldAllAtOnce(): Promise<void> {
    const ends = this.mats.map((mat, finger) => {
      const [{ from, to }] = this.recipes[(this.tally.rounds + finger) % this.recipes.length].drags;
      touch('touchstart', finger, toPixels(mat, from));
      touch('touchmove', finger, toPixels(mat, to));
      return toPixels(mat, to);
    });
    await this.frames.next();
    for (const [finger, end] of ends.entries()) touch('touchend', finger, end);
    await this.until(() => buttonsNamed(document, [seatText.undo]).length === this.mats.length);
    this.tally.folds += this.mats.length;
  }

  /** One of those still in starts afresh and gets it right. The rest serve what they have. */
  private async fillOrderAndServe(): Promise<void> {
    const stillIn = [...this.mats.keys()].filter((seat) => buttonAt(seat, seatText.serve));
    const [cook] = stillIn;
    const mat = this.mats[cook];
    const { drags } = this.recipeOnCard();
    tap(buttonAt(cook, seatText.undo));
    for (const { from, to, isUnder } of drags)
      dragWithMouse(toPixels(mat, from), toPixels(mat, to), isUnder);
    this.tally.folds += drags.length;

    // There is one token too few.
    for (const seat of stillIn.slice(0, -1)) tap(buttonAt(seat, seatText.serve));
    await this.until(() => seatAt(cook).textContent.includes(check.outcomes.right));
  }

  private recipeOnCard(): Recipe {
    const pictures = document.querySelectorAll<HTMLImageElement>('figure img:not([alt=""])');
    const ordered = String([...pictures].map(({ alt }) => alt).sort());
    const recipe = this.recipes.find(({ dishes }) => String(dishes.toSorted()) === ordered);
    if (!recipe) throw new Error(`No house card orders "${ordered}"`);
    return recipe;
  }

  private async until(isSo: () => boolean): Promise<void> {
    // React renders what input has changed in a microtask.
    await Promise.resolve();
    for (let waited = 0; !isSo(); waited++) {
      if (waited > MOST_FRAMES_TO_WAIT)
        throw new Error(`Stuck after round ${this.tally.rounds}: ${document.body.textContent}`);
      await this.frames.next();
    }
  }
}

function seatAt(seat: number): Element {
  const section = document.querySelector(`section[aria-label="Player ${seat + 1}"]`);
  if (!section) throw new Error(`There is no seat ${seat + 1}`);
  return section;
}

function buttonAt(seat: number, name: string): Element {
  return buttonsNamed(seatAt(seat), [name])[0];
}

function buttonsNamed(part: ParentNode, names: readonly string[]): Element[] {
  return [...part.querySelectorAll('button:enabled')].filter(({ textContent }) =>
    names.some((name) => textContent.startsWith(name)),
  );
}
