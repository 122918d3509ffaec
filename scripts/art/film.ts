import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import type { ElementHandle, Locator, Page } from '@playwright/test';
import type { MouseButton } from '../../electron/mice/events.ts';
import type { Point } from '../../renderer/table/layout/geometry.ts';
import { SystemMouse } from '../driver/pointers.ts';
import { dataUrlOf } from './dishPictures.ts';

const FRAMES_A_SECOND = 25;
const FRAME_MS = 1000 / FRAMES_A_SECOND;
const LONGEST_WAIT_MS = 20_000;
const WIDTH = 800;
const ENCODER = 'libwebp_anim';
/** Best first. At the lower ones, what has faded leaves a faint ghost behind. */
const QUALITIES = [88, 82, 74, 60];
const MOST_BYTES = 3_000_000;

export function canEncode(): boolean {
  const { stdout } = spawnSync('ffmpeg', ['-encoders'], { encoding: 'utf8' });
  return stdout?.includes(ENCODER) ?? false;
}

/** Lets a page's time pass a frame at a time, and keeps each frame while it is recording. */
export class Film {
  isRecording = false;
  private readonly frames: Buffer[] = [];

  private constructor(private readonly page: Page) {}

  /** Runs `open` in real time, and then stops the page's timers, frames and CSS animations. */
  static async after(page: Page, open: () => Promise<unknown>): Promise<Film> {
    await page.clock.install();
    await open();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    const session = await page.context().newCDPSession(page);
    await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
    return new Film(page);
  }

  get seconds(): number {
    return this.frames.length / FRAMES_A_SECOND;
  }

  /** Before each frame `act` is told how much of the time has passed, up to 1. */
  async pass(ms: number, act?: (progress: number) => Promise<void>): Promise<void> {
    const frames = Math.round(ms / FRAME_MS);
    for (let frame = 1; frame <= frames; frame++) {
      await act?.(frame / frames);
      await this.step();
      if (this.isRecording)
        this.frames.push(await this.page.screenshot({ type: 'jpeg', quality: 100 }));
    }
  }

  async passUntil(locator: Locator): Promise<void> {
    for (let ms = 0; !(await locator.isVisible()); ms += FRAME_MS) {
      if (ms > LONGEST_WAIT_MS) throw new Error(`${locator} never appeared`);
      await this.pass(FRAME_MS);
    }
  }

  /** Writes a WebP that loops, at the best quality that is small enough. Returns its size in bytes. */
  save(file: string): number {
    for (const quality of QUALITIES) {
      this.encode(file, quality);
      const { size } = statSync(file);
      if (size <= MOST_BYTES) return size;
    }
    throw new Error(`${file} is over ${MOST_BYTES} bytes even at the lowest quality`);
  }

  private async step(): Promise<void> {
    await this.page.evaluate((ms) => {
      for (const animation of document.getAnimations()) {
        if (animation.playState === 'running')
          animation.currentTime = Number(animation.currentTime) + ms;
      }
    }, FRAME_MS);
    // Unlike `runFor`, this draws one frame however long the step is.
    await this.page.clock.fastForward(FRAME_MS);
  }

  private encode(file: string, quality: number): void {
    const source = `-f image2pipe -c:v mjpeg -framerate ${FRAMES_A_SECOND} -i -`.split(' ');
    const picture = ['-vf', `scale=${WIDTH}:-2:flags=lanczos`, '-pix_fmt', 'bgra'];
    const encoding = ['-c:v', ENCODER, '-quality', `${quality}`, '-loop', '0'];
    execFileSync('ffmpeg', ['-y', '-v', 'error', ...source, ...picture, ...encoding, file], {
      input: Buffer.concat(this.frames),
    });
  }
}

const GLOVE = new URL('../../assets/icons/glove.svg', import.meta.url);
const FINGERTIP: Point = { x: 21, y: 4 };
/** How far a path strays from the straight line, as a share of its length. */
const CURVE = 0.12;
const REACH_MS = 360;
const DRAG_MS = 600;
const PRESS_MS = 80;

/** The system's mouse, moved as a person would, with a picture of it that screenshots can see. */
export class FilmedMouse extends SystemMouse {
  private isDown = false;

  private constructor(
    page: Page,
    private readonly film: Film,
    private readonly picture: ElementHandle<HTMLElement>,
    private position: Point,
  ) {
    super(page);
  }

  static async show(page: Page, film: Film, position: Point): Promise<FilmedMouse> {
    const src = dataUrlOf(readFileSync(GLOVE, 'utf8'));
    const style = `position: fixed; left: ${-FINGERTIP.x}px; top: ${-FINGERTIP.y}px; z-index: 9;
      transform-origin: ${FINGERTIP.x}px ${FINGERTIP.y}px; pointer-events: none`;
    const picture = await page.evaluateHandle(
      (properties) => document.body.appendChild(Object.assign(new Image(), properties)),
      { src, style },
    );
    const mouse = new FilmedMouse(page, film, picture, position);
    await mouse.putAt(position);
    return mouse;
  }

  override async click(control: Locator): Promise<void> {
    await this.film.passUntil(control);
    await super.click(control);
  }

  override async down(button?: MouseButton): Promise<void> {
    await super.down(button);
    await this.showPressed(true);
  }

  override async up(button?: MouseButton): Promise<void> {
    await super.up(button);
    await this.showPressed(false);
  }

  /** In an arc, gathering speed and losing it again. */
  override async moveTo(to: Point, ms = this.isDown ? DRAG_MS : REACH_MS): Promise<void> {
    const from = this.position;
    const [east, south] = [to.x - from.x, to.y - from.y];
    await this.film.pass(ms, (progress) => {
      const along = (1 - Math.cos(Math.PI * progress)) / 2;
      const aside = CURVE * Math.sin(Math.PI * along);
      return this.putAt({
        x: from.x + along * east + aside * south,
        y: from.y + along * south - aside * east,
      });
    });
  }

  private async showPressed(isDown: boolean): Promise<void> {
    this.isDown = isDown;
    await this.draw();
    await this.film.pass(PRESS_MS);
  }

  private async putAt(position: Point): Promise<void> {
    this.position = position;
    await super.moveTo(position);
    await this.draw();
  }

  private async draw(): Promise<void> {
    const { x, y } = this.position;
    const pose = this.isDown ? 'rotate(-22deg) scale(0.88)' : 'rotate(-14deg)';
    await this.picture.evaluate(
      ({ style }, transform) => style.setProperty('transform', transform),
      `translate(${x}px, ${y}px) ${pose}`,
    );
  }
}
