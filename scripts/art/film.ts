import { execFileSync, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import type { SteppedClock } from './steppedClock.ts';

const FRAMES_A_SECOND = 25;
const FRAME_MS = 1000 / FRAMES_A_SECOND;
const LONGEST_WAIT_MS = 20_000;
const WIDTH = 880;
const ENCODER = 'libwebp_anim';
/** Best first. At the lower ones, what has faded leaves a faint ghost behind. */
const QUALITIES = [88, 82, 74, 60];
const MOST_BYTES = 2_500_000;

export function canEncode(): boolean {
  const { stdout } = spawnSync('ffmpeg', ['-encoders'], { encoding: 'utf8' });
  return stdout?.includes(ENCODER) ?? false;
}

/** Lets a page's time pass a frame at a time, and keeps each frame while it is rolling. */
export class Film {
  isRolling = false;
  private readonly frames: Buffer[] = [];

  constructor(
    private readonly page: Page,
    private readonly clock: SteppedClock,
  ) {}

  get seconds(): number {
    return this.frames.length / FRAMES_A_SECOND;
  }

  /** Before each frame `act` is told how much of the time has passed, up to 1. */
  async pass(ms: number, act?: (progress: number) => Promise<void>): Promise<void> {
    const frames = Math.round(ms / FRAME_MS);
    for (let frame = 1; frame <= frames; frame++) {
      await act?.(frame / frames);
      await this.clock.step(FRAME_MS);
      if (this.isRolling)
        this.frames.push(await this.page.screenshot({ type: 'jpeg', quality: 100 }));
    }
  }

  async passUntil(sight: Locator): Promise<void> {
    for (let ms = 0; !(await sight.isVisible()); ms += FRAME_MS) {
      if (ms > LONGEST_WAIT_MS) throw new Error(`This never came in sight: ${sight}`);
      await this.pass(FRAME_MS);
    }
  }

  /** As a WebP that loops, at the best quality that is small enough. Gives its size in bytes. */
  save(file: string): number {
    for (const quality of QUALITIES) {
      this.encode(file, quality);
      const { size } = statSync(file);
      if (size <= MOST_BYTES) return size;
    }
    throw new Error(`${file} is over ${MOST_BYTES} bytes even at the lowest quality`);
  }

  private encode(file: string, quality: number): void {
    const source = [
      '-f',
      'image2pipe',
      '-c:v',
      'mjpeg',
      '-framerate',
      `${FRAMES_A_SECOND}`,
      '-i',
      '-',
    ];
    const picture = ['-vf', `scale=${WIDTH}:-2:flags=lanczos`, '-pix_fmt', 'bgra'];
    const encoding = ['-c:v', ENCODER, '-quality', `${quality}`, '-loop', '0'];
    execFileSync('ffmpeg', ['-y', '-v', 'error', ...source, ...picture, ...encoding, file], {
      input: Buffer.concat(this.frames),
    });
  }
}
