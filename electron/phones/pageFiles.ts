import { readdirSync, readFileSync } from 'node:fs';
import type { OutgoingHttpHeaders } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { CONTENT_TYPES, securityPolicy } from '../appFiles.ts';

/** The café's dish pictures, in base 64, by their file names. */
export type DishPictures = Readonly<Record<string, string>>;

export interface ServedFile {
  readonly body: Buffer;
  readonly headers: OutgoingHttpHeaders;
}

/**
 * Everything that the server gives out, by its exact address. No request ever reaches the disk, so
 * none can name another file.
 */
export class PageFiles {
  private readonly page = new Map<string, Buffer>();
  private pictures = new Map<string, Buffer>();

  /** `folder` is the build of the phone's page. */
  constructor(folder: string) {
    const load = (file: string): Buffer => gzipSync(readFileSync(path.join(folder, file)));
    this.page.set('/', load('index.html'));
    for (const name of readdirSync(path.join(folder, 'assets')))
      this.page.set(`/assets/${name}`, load(`assets/${name}`));
  }

  setPictures(pictures: DishPictures): void {
    this.pictures = new Map(
      Object.entries(pictures).map(([name, bytes]) => [
        `/dishes/${name}`,
        gzipSync(Buffer.from(bytes, 'base64')),
      ]),
    );
  }

  /** `host` is the server's own address and port. */
  find(url: string, host: string): ServedFile | null {
    const [address] = url.split('?');
    const body = this.page.get(address) ?? this.pictures.get(address);
    if (!body) return null;
    const isIndex = address === '/';
    const headers = {
      'Content-Type': CONTENT_TYPES[isIndex ? '.html' : path.extname(address)],
      'Content-Encoding': 'gzip',
      'Content-Security-Policy': securityPolicy(`ws://${host}`),
      'X-Content-Type-Options': 'nosniff',
      // Every other file's name changes with its contents.
      'Cache-Control': isIndex ? 'no-store' : 'max-age=31536000, immutable',
    };
    return { body, headers };
  }
}
