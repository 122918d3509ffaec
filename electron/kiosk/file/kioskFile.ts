import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { SavedFile, TooLargeError } from '../../storage/savedFile.ts';
import { writeAtomically } from '../../storage/writeAtomically.ts';
import type { Mistake } from '../contract.ts';
import { causeOf, mistake } from '../mistake.ts';
import { editKioskFile, newKioskFile } from './edit.ts';
import {
  DEFAULT_VALUES,
  type KioskValues,
  type ParsedFile,
  parseKioskFile,
  unusable,
} from './parse.ts';

export const MAX_BYTES = 100_000;

interface LoadedFile extends ParsedFile {
  /** Empty if the file cannot be read. */
  readonly text: string;
}

/** kiosk.json, which the café's owner edits too. No method throws: failures become `mistakes`. */
export class KioskFile {
  values: KioskValues;
  readonly hadMistakesAtStart: boolean;
  private readonly file: SavedFile;
  private textMistakes: readonly Mistake[] = [];
  private saveMistake: Mistake | null = null;
  private unsaved: Partial<KioskValues> = {};

  constructor(folder: string) {
    this.file = new SavedFile(folder, 'kiosk', MAX_BYTES);
    const lastGood = load(() => this.file.readLastGood());
    const loaded = load(() => this.file.read());
    this.values = { ...DEFAULT_VALUES, ...lastGood?.values };
    this.hadMistakesAtStart = Boolean(loaded?.mistakes.length);
    if (!loaded) {
      if (lastGood) this.saveMistake = mistake('noFile');
      this.trySaving(() => this.write(newKioskFile(this.values)));
      return;
    }
    this.takeValues(loaded);
    if (!loaded.isNewer && lastGood?.text !== newKioskFile(this.values)) {
      this.trySaving(() => this.writeLastGood());
    }
  }

  get path(): string {
    return this.file.path;
  }

  get mistakes(): readonly Mistake[] {
    return this.saveMistake ? [...this.textMistakes, this.saveMistake] : this.textMistakes;
  }

  /** Saves what the disk has refused, if anything. Without a change, the owner's text stays. */
  retrySaving(): void {
    if (Object.keys(this.unsaved).length > 0) this.change({});
    else if (this.saveMistake?.code === 'unsaved') {
      this.saveMistake = null;
      this.trySaving(() =>
        existsSync(this.path) ? this.writeLastGood() : this.write(newKioskFile(this.values)),
      );
    }
  }

  /** The changes apply even if they cannot be saved, and the next save tries them again. */
  change(changes: Partial<KioskValues>): void {
    this.unsaved = { ...this.unsaved, ...changes };
    this.values = { ...this.values, ...changes };
    this.saveMistake = null;
    // The owner may have edited the file since it was last read.
    const loaded = load(() => this.file.read());
    if (loaded) this.takeValues(loaded);
    if (loaded?.isNewer) return;

    this.trySaving(() => {
      const edited = loaded && editInPlace(loaded, this.unsaved);
      if (loaded && !edited) {
        this.saveMistake = mistake('rewritten', { aside: this.file.setAside() });
      }
      this.write(edited ?? newKioskFile(this.values));
    });
  }

  /** A missing key gets its default, unless a mistake in the file may have hidden the key. */
  private takeValues({ values, mistakes }: ParsedFile): void {
    const fallback = mistakes.length === 0 ? DEFAULT_VALUES : this.values;
    this.values = { ...fallback, ...values, ...this.unsaved };
    this.textMistakes = mistakes;
  }

  private write(text: string): void {
    writeAtomically(this.path, text);
    this.unsaved = {};
    this.textMistakes = parseKioskFile(text).mistakes;
    this.writeLastGood();
  }

  /** The copy holds the values in use and not the owner's text, which may still have mistakes. */
  private writeLastGood(): void {
    writeAtomically(this.file.lastGoodPath, newKioskFile(this.values));
  }

  private trySaving(save: () => void): void {
    try {
      save();
    } catch (error) {
      this.saveMistake = mistake('unsaved', { cause: causeOf(error) });
    }
  }
}

/** Null if there is no file. */
function load(read: () => string | null): LoadedFile | null {
  try {
    const text = read();
    return text === null ? null : { ...parseKioskFile(text), text };
  } catch (error) {
    const why =
      error instanceof TooLargeError
        ? mistake('tooLarge', { most: MAX_BYTES / 1000 })
        : mistake('unreadable', { cause: causeOf(error) });
    return { ...unusable(why), text: '' };
  }
}

/** The owner's text with the changes in it. Null if they could not be read back from that text. */
function editInPlace(file: LoadedFile, changes: Partial<KioskValues>): string | null {
  if (!file.isWellFormed) return null;
  const edited = editKioskFile(file.text, changes);
  if (Buffer.byteLength(edited) > MAX_BYTES) return null;
  const { values } = parseKioskFile(edited);
  return isDeepStrictEqual(values, { ...values, ...changes }) ? edited : null;
}
