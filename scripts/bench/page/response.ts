import type { Frames } from './frames.ts';
import { contrast, type Line, readLines } from './pixels.ts';

/** The crease's mark stands out from the cloth by far more than this, and a stirring tile by less. */
const MARK_CONTRAST = 64;
const MOST_FRAMES = 30;

/** In which frame a move showed, where 1 is the first to end after it reached the page. */
export interface Response {
  readonly crease: number;
  /** Null where the cursor is the system's. */
  readonly cursor: number | null;
  /** From the move's time stamp until the later of those frames was finished. */
  readonly ms: number;
}

/** Watches one line across a crease, and counts the frames that it takes to show a move. */
export class ResponseWatch {
  private colours: Uint8Array = new Uint8Array();
  private onMove: ((at: number) => void) | null = null;

  constructor(private readonly frames: Frames) {
    // Before the game's listener, which keeps the event from all others.
    window.addEventListener(
      'pointermove',
      ({ timeStamp }) => document.pointerLockElement ?? this.onMove?.(timeStamp),
      { capture: true },
    );
  }

  watch(line: Line): void {
    this.frames.onEnd(({ gl }) => {
      if (gl) [this.colours] = readLines(gl, [line]);
    });
  }

  /** Only once the game reads the mice, or this would be what starts the reader. */
  listenToMice(): void {
    window.desktop?.listenToMice((events) => {
      for (const event of events) if (event.type === 'move') this.onMove?.(event.at);
    });
  }

  /** To the next move of any pointer. Infinity stands for a move that never showed. */
  async response(cursor: Element | null): Promise<Response> {
    const placeOfCursor = (): number | undefined => cursor?.getBoundingClientRect().x;
    const before = { colours: this.colours, place: placeOfCursor() };
    const movedAt = await new Promise<number>((resolve) => {
      this.onMove = resolve;
    });
    const [creaseFrames, cursorFrames] = await Promise.all([
      this.framesUntil(() => contrast(this.colours, before.colours) > MARK_CONTRAST),
      cursor && this.framesUntil(() => placeOfCursor() !== before.place),
    ]);
    return { crease: creaseFrames, cursor: cursorFrames, ms: performance.now() - movedAt };
  }

  private async framesUntil(shows: () => boolean): Promise<number> {
    for (let count = 1; count <= MOST_FRAMES; count++) {
      await this.frames.next();
      if (shows()) return count;
    }
    return Infinity;
  }
}
