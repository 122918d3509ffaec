import { randomUUID } from 'node:crypto';
import { BrowserWindow } from 'electron';
import { APP_URL, respondWith } from '../appFiles.ts';
import { type FramingStyle, framingOf } from './framing.ts';
import { decode, render } from './imageDecoderPage.ts';
import { type Original, PictureError } from './pictureFile.ts';

const PAGE_URL = `${APP_URL}image-decoder/`;
const PAGE = '<!doctype html><canvas hidden></canvas><canvas hidden></canvas>';
const TIMEOUT_MS = 20_000;
const STAYS_OPEN_MS = 2000;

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
  convert(read: () => Promise<Original>, style: FramingStyle): Promise<Buffer> {
    const converted = this.queue.then(async () => this.convertInTime(await read(), style));
    this.queue = converted.catch(() => {});
    return converted;
  }

  serve(url: string): Response | null {
    if (url === PAGE_URL) return respondWith(Buffer.from(PAGE), 'text/html');
    if (url !== this.current?.url) return null;
    return respondWith(this.current.original.bytes, this.current.original.contentType);
  }

  private async convertInTime(original: Original, style: FramingStyle): Promise<Buffer> {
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
      return await Promise.race([this.decodeAndRender(url, original, style), timeout]);
    } finally {
      clearTimeout(timer);
      this.current = null;
      this.closing = setTimeout(() => this.close(), STAYS_OPEN_MS);
    }
  }

  private async decodeAndRender(
    url: string,
    original: Original,
    style: FramingStyle,
  ): Promise<Buffer> {
    const thumbnail = await this.run(decode, url);
    if (!thumbnail) throw new PictureError(original.flawIfUndecodable);
    return Buffer.from(await this.run(render, framingOf(thumbnail, style)), 'base64');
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
