import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { faultOf } from '../../storage/faults.ts';
import { SavedFile } from '../../storage/savedFile.ts';
import { writeAtomically } from '../../storage/writeAtomically.ts';
import type { Mistake } from '../contract.ts';
import { causeOf, mistake } from '../mistake.ts';
import { DEFAULT_SAVED, isKey, type Saved } from './format.ts';
import { type Reading, readingOf, unusable } from './reading.ts';
import { editedText, newText } from './writing.ts';

export const MOST_BYTES = 100_000;

interface Found extends Reading {
  /** Null if there is no file, or none that can be read. */
  readonly text: string | null;
}

/** kiosk.json, which belongs to the café's owner. No method throws: trouble becomes `mistakes`. */
export class KioskFile {
  values: Saved;
  /** Whether the file had a mistake at the start. */
  readonly wasBroken: boolean;
  private readonly file: SavedFile;
  private readonly lastGoodPath: string;
  private fileMistakes: readonly Mistake[] = [];
  private savingNote: Mistake | null = null;
  private unsaved: Partial<Saved> = {};

  constructor(folder: string) {
    this.file = new SavedFile(folder, 'kiosk', MOST_BYTES);
    this.lastGoodPath = path.join(folder, 'kiosk.last-good.json');
    const lastGood = this.find(() => this.file.readLastGood());
    const found = this.find(() => this.file.read());
    this.values = { ...DEFAULT_SAVED, ...lastGood?.values };
    this.wasBroken = Boolean(found?.mistakes.length);
    if (!found) {
      if (lastGood) this.savingNote = mistake('noFile');
      this.attempt(() => this.write(newText(this.values)));
      return;
    }
    this.adopt(found);
    if (!found.isNewer && lastGood?.text !== newText(this.values)) {
      this.attempt(() => this.keepLastGood());
    }
  }

  get path(): string {
    return this.file.path;
  }

  get mistakes(): readonly Mistake[] {
    return this.savingNote ? [...this.fileMistakes, this.savingNote] : this.fileMistakes;
  }

  /** The changes hold even if they cannot be saved, and the next save tries them again. */
  change(changes: Partial<Saved>): void {
    this.unsaved = { ...this.unsaved, ...changes };
    this.values = { ...this.values, ...changes };
    this.savingNote = null;
    // It is read again, because its owner may have edited it meanwhile.
    const found = this.find(() => this.file.read());
    if (found) this.adopt(found);
    if (found?.isNewer) return;

    this.attempt(() => {
      const edited = found && this.edited(found);
      if (found && !edited) {
        const aside = this.file.setAside();
        this.savingNote = mistake('rewritten', { aside });
      }
      this.write(edited ?? newText(this.values));
    });
  }

  private find(read: () => string | null): Found | null {
    try {
      const text = read();
      return text === null ? null : { ...readingOf(text), text };
    } catch (error) {
      const why =
        faultOf(error).fault === 'tooLarge'
          ? mistake('tooLarge', { most: MOST_BYTES / 1000 })
          : mistake('unreadable', { cause: causeOf(error) });
      return { ...unusable(why), text: null };
    }
  }

  /** A key that a faultless file leaves out is meant to be left out. In any other, it may be lost. */
  private adopt({ values, mistakes }: Reading): void {
    const fallback = mistakes.length === 0 ? DEFAULT_SAVED : this.values;
    this.values = { ...fallback, ...values, ...this.unsaved };
    this.fileMistakes = mistakes;
  }

  /** The owner's text with the changes in it, if they will be read back from there. */
  private edited({ text, isWellFormed }: Found): string | null {
    if (text === null || !isWellFormed) return null;
    const edited = editedText(text, this.unsaved);
    if (Buffer.byteLength(edited) > MOST_BYTES) return null;
    const { values } = readingOf(edited);
    const changed = Object.keys(this.unsaved).filter(isKey);
    return changed.every((key) => isDeepStrictEqual(values[key], this.unsaved[key]))
      ? edited
      : null;
  }

  private write(text: string): void {
    writeAtomically(this.path, text);
    this.unsaved = {};
    this.fileMistakes = readingOf(text).mistakes;
    this.keepLastGood();
  }

  /** The values in force, not the owner's text: that may have a mistake, and be saved all the same. */
  private keepLastGood(): void {
    writeAtomically(this.lastGoodPath, newText(this.values));
  }

  private attempt(save: () => void): void {
    try {
      save();
    } catch (error) {
      this.savingNote = mistake('unsaved', { cause: causeOf(error) });
    }
  }
}
