import {
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import path from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { StorageFault } from './contract.ts';
import { tempFileOf, writeAtomically } from './writeAtomically.ts';

export const MAX_DAMAGED_COPIES = 5;

export class TooLargeError extends Error {}

/**
 * The text of `<name>.json`, and its last good copy. What the text means is the caller's business.
 * Every method throws if the disk refuses.
 */
export class SavedFile {
  readonly path: string;
  readonly lastGoodPath: string;

  constructor(
    private readonly folder: string,
    private readonly name: string,
    private readonly maxBytes: number,
  ) {
    this.path = path.join(folder, `${name}.json`);
    this.lastGoodPath = path.join(folder, `${name}.last-good.json`);
    try {
      this.removeTempFiles();
    } catch {
      // On a read-only disk they stay, and do no harm.
    }
  }

  /** Null if there is no file. Past the limit it throws a `TooLargeError`, without reading. */
  read(): string | null {
    return this.readText(this.path);
  }

  readLastGood(): string | null {
    return this.readText(this.lastGoodPath);
  }

  /** What the game itself writes is good, so it becomes the last good copy too. */
  write(text: string): void {
    this.checkSize(Buffer.byteLength(text));
    writeAtomically(this.path, text);
    writeAtomically(this.lastGoodPath, text);
  }

  /** Makes the file the last good copy. It may have been edited by hand since it was written. */
  markGood(): void {
    const bytes = readFileSync(this.path);
    const isSameSize =
      statSync(this.lastGoodPath, { throwIfNoEntry: false })?.size === bytes.length;
    if (!isSameSize || !bytes.equals(readFileSync(this.lastGoodPath)))
      writeAtomically(this.lastGoodPath, bytes);
  }

  /** Keeps a damaged file under the name that is returned. The last good copy takes its place. */
  setAside(): string {
    const earlier = this.damagedNumbers();
    const aside = this.damagedPath((earlier.at(-1) ?? 0) + 1);
    // Not a rename: a kill just after one would leave no file, as if nothing had ever been saved.
    duplicate(this.path, aside);
    if (existsSync(this.lastGoodPath)) renameSync(this.lastGoodPath, this.path);
    else rmSync(this.path);
    for (const number of earlier.slice(0, 1 - MAX_DAMAGED_COPIES)) rmSync(this.damagedPath(number));
    return path.basename(aside);
  }

  /** Removes the file and its last good copy. What was set aside stays. */
  erase(): void {
    for (const file of [this.lastGoodPath, this.path]) if (existsSync(file)) rmSync(file);
  }

  private removeTempFiles(): void {
    for (const file of [this.lastGoodPath, this.path]) rmSync(tempFileOf(file), { force: true });
  }

  private readText(file: string): string | null {
    if (!existsSync(file)) return null;
    this.checkSize(statSync(file).size);
    return legacyHookDecode(readFileSync(file));
  }

  private checkSize(bytes: number): void {
    if (bytes <= this.maxBytes) return;
    throw new TooLargeError(`${bytes} bytes, where ${this.maxBytes} are the most`);
  }

  private damagedPath(number: number): string {
    return path.join(this.folder, `${this.name}.damaged-${number}.json`);
  }

  private damagedNumbers(): number[] {
    return readdirSync(this.folder)
      .map((file) => /^(.*)\.damaged-([1-9]\d*)\.json$/.exec(file))
      .flatMap((parts) => (parts?.[1] === this.name ? [Number(parts[2])] : []))
      .sort((a, b) => a - b);
  }
}

/** Never overwrites. A link needs no room on a full disk, but not every disk has links. */
function duplicate(file: string, target: string): void {
  try {
    linkSync(file, target);
  } catch {
    copyFileSync(file, target, constants.COPYFILE_EXCL);
  }
}

const FAULTS: Readonly<Record<string, StorageFault['fault'] | undefined>> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EROFS: 'readOnly',
  EACCES: 'forbidden',
  EPERM: 'forbidden',
};

/** Sorts what a `SavedFile` threw into the causes that can be put in plain words. */
export function faultOf(error: unknown): StorageFault {
  const { code = '', message: detail } = error as NodeJS.ErrnoException;
  return { fault: error instanceof TooLargeError ? 'tooLarge' : (FAULTS[code] ?? 'other'), detail };
}
