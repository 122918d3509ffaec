// Reads pixels back after each frame. That waits until the frame is really finished.

/** A horizontal line of pixels in the window. */
export type Line = Readonly<{ y: number; from: number; to: number }>;

export interface DrawnFrame {
  readonly finishedAt: number;
  readonly drawCalls: number;
  /** For each line that is watched, whether it differs from the frame before. */
  readonly changed: readonly boolean[];
}

/** In which frame a move showed, where 1 is the first to end after it reached the page. */
export interface Response {
  readonly crease: number;
  readonly cursor: number;
  /** From the move's time stamp until the later of those frames was finished. */
  readonly ms: number;
}

const CHANNELS = 4;
/** The crease's mark stands out from the cloth by far more than this, and a stirring tile by less. */
const MARK_CONTRAST = 64;
const MOST_FRAMES = 30;

/** The frames in which something is drawn during the next `ms`. */
export async function recordFrames(lines: readonly Line[], ms: number): Promise<DrawnFrame[]> {
  const drawn: DrawnFrame[] = [];
  let before: Uint8Array[] | undefined;
  const stop = window.probe.frames.onEnd(({ gl, drawCalls }) => {
    if (!gl) return;
    const colours = readLines(gl, lines);
    const changed = colours.map((line, index) => !before || contrast(line, before[index]) > 0);
    before = colours;
    drawn.push({ finishedAt: performance.now(), drawCalls, changed });
    console.timeStamp('frame drawn');
  });
  await new Promise((resolve) => setTimeout(resolve, ms));
  stop();
  return drawn;
}

/**
 * Watches a line across a crease, and the mouse's cursor unless the system draws it. Returns a
 * function that waits for the next move, and for the frames that show it.
 */
export function watchResponses(line: Line, cursor: Element | null): () => Promise<Response> {
  const { probe } = window;
  let colours: Uint8Array = new Uint8Array();
  probe.frames.onEnd(({ gl }) => {
    if (gl) [colours] = readLines(gl, [line]);
  });
  // Listening would start the mouse reader, so it is done only where the game has started it.
  if (cursor) {
    window.desktop?.listenToMice((events) => {
      for (const event of events) if (event.type === 'move') probe.onPointerMove(event.at);
    });
  }
  return async () => {
    const before = { colours, x: cursor?.getBoundingClientRect().x };
    const movedAt = await new Promise<number>((resolve) => {
      probe.onPointerMove = resolve;
    });
    const frames = await Promise.all([
      framesUntil(() => contrast(colours, before.colours) > MARK_CONTRAST),
      cursor ? framesUntil(() => cursor.getBoundingClientRect().x !== before.x) : 0,
    ]);
    return { crease: frames[0], cursor: frames[1], ms: performance.now() - movedAt };
  };
}

async function framesUntil(shows: () => boolean): Promise<number> {
  for (let count = 1; count <= MOST_FRAMES; count++) {
    await window.probe.frames.next();
    if (shows()) return count;
  }
  throw new Error(`A move did not show within ${MOST_FRAMES} frames`);
}

/** Each read is a trip to the GPU's process, so lines of one height share one. */
function readLines(gl: WebGL2RenderingContext, lines: readonly Line[]): Uint8Array[] {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const scaled = (pixels: number): number => Math.floor((pixels * width) / innerWidth);
  const rows: Record<number, Uint8Array> = {};
  return lines.map(({ y, from, to }) => {
    if (!rows[y]) {
      rows[y] = new Uint8Array(CHANNELS * width);
      gl.readPixels(0, height - 1 - scaled(y), width, 1, gl.RGBA, gl.UNSIGNED_BYTE, rows[y]);
    }
    return rows[y].subarray(CHANNELS * scaled(from), CHANNELS * scaled(to));
  });
}

/** The largest difference in any channel of any pixel, from 0 to 255. */
function contrast(line: Uint8Array, other: Uint8Array): number {
  return line.reduce((most, value, index) => Math.max(most, Math.abs(value - other[index])), 0);
}
