import { createHash } from 'node:crypto';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { APP_URL } from '../appFiles.ts';
import { writeAtomically } from '../storage/writeAtomically.ts';
import type { PhotoFraming, PhotoTraits, Refusal } from './contract.ts';
import type { FramingStyle } from './framing.ts';
import type { ImageDecoder } from './imageDecoder.ts';
import { fingerprintOf, readOriginal, refusalOf } from './pictureFile.ts';

export const PICTURES_URL = `${APP_URL}pictures/`;
const COPY_NAME = /^crease-cafe-(dish|logo|photo)-[\da-f]{16}\.webp$/;
/** Far more than even a photo of noise comes to. */
const MAX_COPY_BYTES = 5_000_000;

const COPY_KINDS = ['dish', 'logo', 'photo'] as const;

type CopyKind = (typeof COPY_KINDS)[number];

/** A WebP file that is ready for the game. Its name and address follow from its content. */
export interface ConvertedPicture {
  readonly name: string;
  readonly url: string;
  readonly bytes: Buffer;
  readonly cutFrom?: PhotoSource;
}

/** The photo of a dish's picture. It is kept whole, so that it can be framed anew at any time. */
export interface PhotoSource {
  readonly photo: ConvertedPicture;
  readonly traits: PhotoTraits;
  readonly framing: PhotoFraming | null;
}

export function convertedPicture(bytes: Buffer, kind: CopyKind): ConvertedPicture {
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
  const name = `crease-cafe-${kind}-${hash}.webp`;
  return { name, url: PICTURES_URL + name, bytes };
}

/** The first with this address, among these and the photos that they were cut from. */
export function findPicture(
  pictures: readonly (ConvertedPicture | null)[],
  url: string,
): ConvertedPicture | undefined {
  return (
    pictures
      .flatMap((picture) => [picture, picture?.cutFrom?.photo])
      .find((picture) => picture?.url === url) ?? undefined
  );
}

/** Reads a copy that the game wrote. Null for any other file, whatever its name. */
async function readCopy(
  file: string,
  kinds: readonly CopyKind[],
): Promise<ConvertedPicture | null> {
  const name = path.basename(file);
  const kind = kinds.find((kind) => kind === COPY_NAME.exec(name)?.[1]);
  if (!kind) return null;
  const stats = await stat(file);
  if (!stats.isFile() || stats.size > MAX_COPY_BYTES) return null;
  const converted = convertedPicture(await readFile(file), kind);
  return converted.name === name ? converted : null;
}

export function writeCopy(folder: string, { name, bytes }: ConvertedPicture): void {
  writeAtomically(path.join(folder, name), bytes);
}

/** Removes the game's own copies that are not in use, all but the newest `spares` of them. */
export async function removeUnusedCopies(
  folder: string,
  inUse: readonly (string | null)[],
  spares: number,
): Promise<void> {
  const unused: { file: string; mtimeMs: number }[] = [];
  for (const name of await readdir(folder)) {
    const file = path.join(folder, name);
    if (inUse.includes(name)) continue;
    const isOurs = await readCopy(file, COPY_KINDS);
    if (isOurs) unused.push({ file, mtimeMs: (await stat(file)).mtimeMs });
  }
  unused.sort((a, b) => b.mtimeMs - a.mtimeMs);
  for (const { file } of unused.slice(spares)) await rm(file);
}

export function isCopyName(name: string): boolean {
  return COPY_NAME.test(name);
}

/** Enough for the operator to browse several hundred pictures before the first is dropped. */
const MAX_CACHED = 400;

export type Conversion = ConvertedPicture | Refusal;

export function isConverted(conversion: Conversion): conversion is ConvertedPicture {
  return 'bytes' in conversion;
}

/** Converts picture files for the game, and caches each result until its file changes. */
export class PictureConverter {
  private readonly cache = new Map<string, Conversion>();

  constructor(private readonly decoder: Pick<ImageDecoder, 'convert' | 'cutTile'>) {}

  /** Only a dish's photo heeds `framing`. */
  async convert(
    file: string,
    style: FramingStyle,
    framing: PhotoFraming | null = null,
  ): Promise<Conversion> {
    const refuse = (error: unknown): Refusal => refusalOf(path.basename(file), error);
    const fingerprint = await fingerprintOf(file).catch(refuse);
    if (typeof fingerprint !== 'string') return fingerprint;
    const key = `${style} ${JSON.stringify(framing)} ${fingerprint}`;
    const conversion =
      this.cache.get(key) ?? (await this.convertUncached(file, style, framing).catch(refuse));
    // The right to read a file can be given without changing it.
    if (isConverted(conversion) || conversion.flaw !== 'unreadable') this.remember(key, conversion);
    return conversion;
  }

  async reframe({ photo }: PhotoSource, framing: PhotoFraming | null): Promise<ConvertedPicture> {
    const tile = await this.cutTile(photo, framing);
    this.remember(`${JSON.stringify(framing)} ${photo.name}`, tile);
    return tile;
  }

  /** A Map keeps its order of insertion, so its first key is the least recently used. */
  private remember(key: string, conversion: Conversion): void {
    this.cache.delete(key);
    this.cache.set(key, conversion);
    const [oldest] = this.cache.keys();
    if (this.cache.size > MAX_CACHED) this.cache.delete(oldest);
  }

  pictureAt(url: string): ConvertedPicture | undefined {
    return findPicture([...this.cache.values()].filter(isConverted).reverse(), url);
  }

  clearCache(): void {
    this.cache.clear();
  }

  private async convertUncached(
    file: string,
    style: FramingStyle,
    framing: PhotoFraming | null,
  ): Promise<ConvertedPicture> {
    const kind = style === 'logo' ? 'logo' : 'dish';
    const copy = await readCopy(file, [kind]);
    if (copy) return copy;
    const photo = style === 'dish' && (await readCopy(file, ['photo']));
    if (photo) return this.cutTile(photo, framing);

    const { bytes, isPhoto } = await this.decoder.convert(() => readOriginal(file), style);
    // The tile is cut from the copy and not the original, so it is the same once that is gone.
    if (isPhoto) return this.cutTile(convertedPicture(bytes, 'photo'), framing);
    return convertedPicture(bytes, kind);
  }

  private async cutTile(
    photo: ConvertedPicture,
    framing: PhotoFraming | null,
  ): Promise<ConvertedPicture> {
    const { bytes, traits } = await this.decoder.cutTile(photo.bytes, framing);
    return { ...convertedPicture(bytes, 'dish'), cutFrom: { photo, traits, framing } };
  }
}
