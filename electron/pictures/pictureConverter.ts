import path from 'node:path';
import type { Refusal } from './contract.ts';
import { type ConvertedPicture, convertedPicture, readCopy } from './convertedPicture.ts';
import type { FramingStyle } from './framing.ts';
import type { ImageDecoder } from './imageDecoder.ts';
import { fingerprintOf, readOriginal, refusalOf } from './pictureFile.ts';

/** Enough for the operator to browse several hundred pictures before the first is dropped. */
const MAX_CACHED = 400;

export type Conversion = ConvertedPicture | Refusal;

export function isConverted(conversion: Conversion): conversion is ConvertedPicture {
  return 'bytes' in conversion;
}

/** Converts picture files for the game, and caches each result until its file changes. */
export class PictureConverter {
  private readonly cache = new Map<string, Conversion>();

  constructor(private readonly decoder: Pick<ImageDecoder, 'convert'>) {}

  async convert(file: string, style: FramingStyle): Promise<Conversion> {
    const refuse = (error: unknown): Refusal => refusalOf(path.basename(file), error);
    const fingerprint = await fingerprintOf(file).catch(refuse);
    if (typeof fingerprint !== 'string') return fingerprint;
    const key = `${style} ${fingerprint}`;
    const conversion =
      this.cache.get(key) ?? (await this.convertUncached(file, style).catch(refuse));
    // The right to read a file can be given without changing it.
    if (isConverted(conversion) || conversion.flaw !== 'unreadable') this.remember(key, conversion);
    return conversion;
  }

  /** A Map keeps its order of insertion, so its first key is the least recently used. */
  private remember(key: string, conversion: Conversion): void {
    this.cache.delete(key);
    this.cache.set(key, conversion);
    const [oldest] = this.cache.keys();
    if (this.cache.size > MAX_CACHED) this.cache.delete(oldest);
  }

  pictureAt(url: string): ConvertedPicture | undefined {
    return [...this.cache.values()].filter(isConverted).find((converted) => converted.url === url);
  }

  clearCache(): void {
    this.cache.clear();
  }

  private async convertUncached(file: string, style: FramingStyle): Promise<ConvertedPicture> {
    const kind = style === 'logo' ? 'logo' : 'dish';
    const copy = await readCopy(file, kind);
    return (
      copy ?? convertedPicture(await this.decoder.convert(() => readOriginal(file), style), kind)
    );
  }
}
