import type { Extent, Point } from '../../renderer/layout/geometry.ts';
import { COUNTS_ACROSS, MOUSE_NAMES } from '../bench/mouse.ts';
import { XPointer } from '../driver/xPointer.ts';
import type { SeenCursor, Sight } from './sight.ts';

/** One of the five real X pointers. While it is unplugged, `pointer` is null. */
export class Hand {
  pointer: XPointer | null = null;

  constructor(
    private readonly name: string,
    private readonly screen: Extent,
  ) {}

  async plugIn(): Promise<void> {
    this.pointer ??= await new XPointer(this.name).plugIn();
  }

  async unplug(): Promise<void> {
    const { pointer } = this;
    this.pointer = null;
    await pointer?.unplug();
  }

  /** Moves the cursor that the game draws for this mouse. */
  moveCursor(from: Point, to: Point): void {
    const counts = COUNTS_ACROSS / this.screen.width;
    this.pointer?.move(Math.round(counts * (to.x - from.x)), Math.round(counts * (to.y - from.y)));
  }

  /** For while the game draws none. The system's cursor is found by pushing it into a corner. */
  moveSystemCursor({ x, y }: Point): void {
    this.pointer?.move(-this.screen.width, -this.screen.height);
    this.pointer?.move(Math.round(x), Math.round(y));
  }

  click(): void {
    this.pointer?.button('left', true);
    this.pointer?.button('left', false);
  }

  letGo(): void {
    for (const button of ['left', 'middle', 'right'] as const) this.pointer?.button(button, false);
  }
}

/** Cursors lie in the order of plugging in, after those of the X server's own mice. */
export function cursorOf(hand: Hand, hands: readonly Hand[], sight: Sight): SeenCursor | undefined {
  const plugged = hands.filter(({ pointer }) => pointer);
  return sight.cursors.slice(-plugged.length)[plugged.indexOf(hand)];
}

export async function withHands<Result>(
  screen: Extent,
  work: (hands: readonly Hand[]) => Promise<Result>,
): Promise<Result> {
  const hands = MOUSE_NAMES.map((name) => new Hand(name, screen));
  try {
    for (const hand of hands) await hand.plugIn();
    return await work(hands);
  } finally {
    for (const hand of hands) await hand.unplug();
  }
}
