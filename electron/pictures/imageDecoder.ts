import { randomUUID } from 'node:crypto';
import { BrowserWindow } from 'electron';
import { APP_URL, respondWith } from '../appFiles.ts';
import type { PhotoFraming, PhotoTraits } from './contract.ts';
import { type Framing, type FramingStyle, framingOf } from './framing.ts';
import type { Turn } from './orientation.ts';
import { tileOf, traitsOf } from './photoTile.ts';
import { type Original, originalOf, PictureError } from './pictureFile.ts';
import type { Thumbnail } from './thumbnail.ts';

const PAGE_URL = `${APP_URL}image-decoder/`;
const PAGE = '<!doctype html><canvas hidden></canvas><canvas hidden></canvas>';
const TIMEOUT_MS = 20_000;
const STAYS_OPEN_MS = 2000;

/** What to make of a picture that has been decoded. */
type Finish<Result> = (thumbnail: Thumbnail) => Promise<Result>;

/**
 * Decodes and frames pictures, one at a time, in a sandboxed window that is never shown. A picture
 * that hangs or crashes its decoder takes only this window with it, and not the game.
 */
export class ImageDecoder {
  private window: BrowserWindow | null = null;
  private closing?: NodeJS.Timeout;
  private queue: Promise<unknown> = Promise.resolve();
  /** The one picture that the page may load. */
  private current: { readonly url: string; readonly original: Original } | null = null;

  /** Resolves to a WebP file. `read` is called only when its turn comes, to keep memory low. */
  convert(
    read: () => Promise<Original>,
    style: FramingStyle,
  ): Promise<{ bytes: Buffer; isPhoto: boolean }> {
    return this.enqueue(read, async (thumbnail) => {
      const framing = framingOf(thumbnail, style);
      return { bytes: await this.encode(framing), isPhoto: framing.isPhoto ?? false };
    });
  }

  /** Cuts a dish's picture from a photo that `convert` has made. Null frames it automatically. */
  cutTile(
    photo: Buffer,
    framing: PhotoFraming | null,
  ): Promise<{ bytes: Buffer; traits: PhotoTraits }> {
    return this.enqueue(
      async () => originalOf(photo),
      async (thumbnail) => {
        const traits = traitsOf(thumbnail);
        return { bytes: await this.encode(tileOf(traits, framing ?? traits.automatic)), traits };
      },
    );
  }

  serve(url: string): Response | null {
    if (url === PAGE_URL) return respondWith(Buffer.from(PAGE), 'text/html');
    if (url !== this.current?.url) return null;
    return respondWith(this.current.original.bytes, this.current.original.contentType);
  }

  private enqueue<Result>(read: () => Promise<Original>, finish: Finish<Result>): Promise<Result> {
    const result = this.queue.then(async () => this.decodeInTime(await read(), finish));
    this.queue = result.catch(() => {});
    return result;
  }

  private async decodeInTime<Result>(original: Original, finish: Finish<Result>): Promise<Result> {
    clearTimeout(this.closing);
    // A new address each time, or the page would use the picture that it had cached.
    const url = PAGE_URL + randomUUID();
    this.current = { url, original };
    let timer: NodeJS.Timeout | undefined;
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        this.close();
        reject(new PictureError('tooSlow'));
      }, TIMEOUT_MS);
    });
    try {
      return await Promise.race([this.thumbnailOf(url, original).then(finish), timeout]);
    } finally {
      clearTimeout(timer);
      this.current = null;
      this.closing = setTimeout(() => this.close(), STAYS_OPEN_MS);
    }
  }

  private async thumbnailOf(url: string, original: Original): Promise<Thumbnail> {
    const thumbnail = await this.run(decode, { url, turn: original.turn });
    if (!thumbnail) throw new PictureError(original.flawIfUndecodable);
    return thumbnail;
  }

  private async encode(framing: Framing): Promise<Buffer> {
    return Buffer.from(await this.run(render, framing), 'base64');
  }

  private async run<Input, Output>(
    step: (input: Input) => Output,
    input: Input,
  ): Promise<Awaited<Output>> {
    const { webContents } = this.window ?? (await this.open());
    return await webContents.executeJavaScript(`(${step})(${JSON.stringify(input)})`);
  }

  private async open(): Promise<BrowserWindow> {
    const window = new BrowserWindow({
      show: false,
      paintWhenInitiallyHidden: false,
      webPreferences: { sandbox: true, contextIsolation: true, spellcheck: false },
    });
    this.window = window;
    window.webContents.on('render-process-gone', () => this.window === window && this.close());
    await window.loadURL(PAGE_URL);
    return window;
  }

  private close(): void {
    if (this.window && !this.window.isDestroyed()) this.window.destroy();
    this.window = null;
  }
}

// These run in the image decoder's page, which gets their source text, so each must be self-
// contained.

/** Decodes a picture onto the page's canvas, upright. Returns a thumbnail, or null on failure. */
function decode({ url, turn }: { url: string; turn: Turn }): Promise<Thumbnail | null> {
  const DECODED_SIDE = 1280;
  const THUMBNAIL_SIDE = 160;

  function drawScaled(
    source: HTMLImageElement | HTMLCanvasElement,
    canvas: HTMLCanvasElement,
    side: number,
    [a, b, c, d]: Turn = [1, 0, 0, 1],
  ): CanvasRenderingContext2D {
    const scale = side / Math.max(source.width, source.height);
    const width = Math.max(1, Math.round(source.width * scale));
    const height = Math.max(1, Math.round(source.height * scale));
    const isOnItsSide = a === 0;
    [canvas.width, canvas.height] = isOnItsSide ? [height, width] : [width, height];
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('A canvas could not be painted');
    context.imageSmoothingQuality = 'high';
    context.setTransform(a, b, c, d, canvas.width / 2, canvas.height / 2);
    context.drawImage(source, -width / 2, -height / 2, width, height);
    return context;
  }

  const image = Object.assign(new Image(), { src: url });
  return new Promise((resolve, reject) =>
    Object.assign(image, { onload: resolve, onerror: reject }),
  )
    .then(() => {
      const [decoded, thumbnail] = document.querySelectorAll('canvas');
      drawScaled(image, decoded, DECODED_SIDE, turn);
      const context = drawScaled(decoded, thumbnail, THUMBNAIL_SIDE);
      const { width, height, data } = context.getImageData(0, 0, thumbnail.width, thumbnail.height);
      return { width, height, pixels: data };
    })
    .catch(() => null);
}

/** Frames the picture that was last decoded, and returns it as WebP in base64. */
function render({ width, height, place, tile, outline }: Framing): string {
  const INK = '#3b2417';
  const [decoded] = document.querySelectorAll('canvas');
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('A canvas could not be painted');
  context.imageSmoothingQuality = 'high';

  const drawPicture = (x: number, y: number): void =>
    context.drawImage(decoded, place.x + x, place.y + y, place.width, place.height);
  const fillAll = (colour: string, operation: GlobalCompositeOperation): void => {
    context.globalCompositeOperation = operation;
    context.fillStyle = colour;
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = 'source-over';
  };

  if (outline) {
    for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 6)
      drawPicture(outline * Math.cos(turn), outline * Math.sin(turn));
    fillAll(INK, 'source-in');
  }
  drawPicture(0, 0);
  if (tile) {
    const { radius, edge, ground } = tile;
    fillAll(ground, 'destination-over');
    // Cut along the middle of the edge, so that no fringe of the photo shows around the ink.
    context.roundRect(edge / 2, edge / 2, width - edge, height - edge, radius - edge / 2);
    context.globalCompositeOperation = 'destination-in';
    context.fill();
    context.globalCompositeOperation = 'source-over';
    context.strokeStyle = INK;
    context.lineWidth = edge;
    context.stroke();
  }
  return canvas.toDataURL('image/webp', 0.92).split(',')[1];
}
