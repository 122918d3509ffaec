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
import { tempFileOf, writeAtomically } from './writeAtomically.ts';

export const MOST_SET_ASIDE = 5;

export class TooLargeError extends Error {}

/**
 * The text of `<name>.json`, and its last good copy. What the text means is the caller's business.
 * Every method throws if the disk refuses.
 */
export class SavedFile {
  readonly path: string;
  private readonly copy: string;

  constructor(
    private readonly folder: string,
    private readonly name: string,
    private readonly mostBytes: number,
  ) {
    this.path = path.join(folder, `${name}.json`);
    this.copy = path.join(folder, `${name}.last-good.json`);
    try {
      this.removeTempFiles();
    } catch {
      // On a read-only disk they stay, and do no harm.
    }
  }

  /** Null if there is no file. Past the limit it throws a `TooLargeError`, without reading. */
  read(): string | null {
    return this.textOf(this.path);
  }

  readLastGood(): string | null {
    return this.textOf(this.copy);
  }

  /** What the game itself writes is good, so it becomes the last good copy too. */
  write(text: string): void {
    this.checkSize(Buffer.byteLength(text));
    writeAtomically(this.path, text);
    writeAtomically(this.copy, text);
  }

  /** For a file that has been read and found good, as it may have been edited by hand. */
  markGood(): void {
    const bytes = readFileSync(this.path);
    const isSameSize = statSync(this.copy, { throwIfNoEntry: false })?.size === bytes.length;
    if (!isSameSize || !bytes.equals(readFileSync(this.copy))) writeAtomically(this.copy, bytes);
  }

  /** Keeps a damaged file under the name that is returned. The last good copy takes its place. */
  setAside(): string {
    const earlier = this.numbersSetAside();
    const aside = this.asideAs((earlier.at(-1) ?? 0) + 1);
    // Not a renaming, after which a kill would leave no file, as if nothing had ever been saved.
    duplicate(this.path, aside);
    if (existsSync(this.copy)) renameSync(this.copy, this.path);
    else rmSync(this.path);
    for (const number of earlier.slice(0, 1 - MOST_SET_ASIDE)) rmSync(this.asideAs(number));
    return path.basename(aside);
  }

  /** Removes the file and its last good copy. What was set aside stays. */
  erase(): void {
    for (const file of [this.copy, this.path]) if (existsSync(file)) rmSync(file);
  }

  private removeTempFiles(): void {
    for (const file of [this.copy, this.path]) rmSync(tempFileOf(file), { force: true });
  }

  private textOf(file: string): string | null {
    if (!existsSync(file)) return null;
    this.checkSize(statSync(file).size);
    return legacyHookDecode(readFileSync(file));
  }

  private checkSize(bytes: number): void {
    if (bytes <= this.mostBytes) return;
    throw new TooLargeError(`${bytes} bytes, where ${this.mostBytes} are the most`);
  }

  private asideAs(number: number): string {
    return path.join(this.folder, `${this.name}.damaged-${number}.json`);
  }

  private numbersSetAside(): number[] {
    return readdirSync(this.folder)
      .map((file) => /^(.*)\.damaged-([1-9]\d*)\.json$/.exec(file))
      .flatMap((parts) => (parts?.[1] === this.name ? [Number(parts[2])] : []))
      .sort((a, b) => a - b);
  }
}

/** Never overwrites. A link needs no room on a full disk, but not every disk has links. */
function duplicate(file: string, twin: string): void {
  try {
    linkSync(file, twin);
  } catch {
    copyFileSync(file, twin, constants.COPYFILE_EXCL);
  }
}
