import { randomUUID } from 'node:crypto';
import { BrowserWindow } from 'electron';
import { APP_URL, respondWith } from '../appFiles.ts';
import { develop, print } from './darkroomPage.ts';
import { framingOf, type Treatment } from './framing.ts';
import type { Original } from './pictureFile.ts';
import { Unfit } from './unfit.ts';

const PAGE_URL = `${APP_URL}darkroom/`;
const PAGE = '<!doctype html><canvas hidden></canvas><canvas hidden></canvas>';
const PATIENCE_MS = 20_000;
const STAYS_OPEN_MS = 2000;

/**
 * Decodes and fits pictures, one at a time, in a sandboxed window that is never shown. A picture that
 * hangs or crashes its decoder takes only this window with it, and not the game.
 */
export class Darkroom {
  private window: BrowserWindow | null = null;
  private closing?: NodeJS.Timeout;
  private queue: Promise<unknown> = Promise.resolve();
  /** The one picture that the page may load. */
  private tray: { readonly url: string; readonly original: Original } | null = null;

  /** Reads the original only when its turn has come, and resolves to a WebP file. */
  fit(read: () => Promise<Original>, treatment: Treatment): Promise<Buffer> {
    const fitted = this.queue.then(async () => this.fitInTime(await read(), treatment));
    this.queue = fitted.catch(() => {});
    return fitted;
  }

  serve(url: string): Response | null {
    if (url === PAGE_URL) return respondWith(Buffer.from(PAGE), 'text/html');
    if (url !== this.tray?.url) return null;
    return respondWith(this.tray.original.bytes, this.tray.original.contentType);
  }

  private async fitInTime(original: Original, treatment: Treatment): Promise<Buffer> {
    clearTimeout(this.closing);
    // A new address each time, or the page would use the picture that it had cached.
    const url = PAGE_URL + randomUUID();
    this.tray = { url, original };
    let timer: NodeJS.Timeout | undefined;
    const overdue = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        this.close();
        reject(new Unfit('tooSlow'));
      }, PATIENCE_MS);
    });
    try {
      return await Promise.race([this.developAndPrint(url, treatment), overdue]);
    } finally {
      clearTimeout(timer);
      this.tray = null;
      this.closing = setTimeout(() => this.close(), STAYS_OPEN_MS);
    }
  }

  private async developAndPrint(url: string, treatment: Treatment): Promise<Buffer> {
    const sketch = await this.run(develop, url);
    if (!sketch) throw new Unfit('broken');
    return Buffer.from(await this.run(print, framingOf(sketch, treatment)), 'base64');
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
