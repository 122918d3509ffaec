import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Editors may save as UTF-16, whose mark begins with a byte that UTF-8 never has. */
const ENCODINGS_BY_FIRST_BYTE: Readonly<Record<number, string | undefined>> = {
  255: 'utf-16le',
  254: 'utf-16be',
};

/** Keeps the text of the settings in a folder. What the text means is the game's business. */
export class SettingsFile {
  private readonly file: string;

  constructor(private readonly folder: string) {
    this.file = path.join(folder, 'settings.json');
  }

  read(): string | null {
    if (!existsSync(this.file)) return null;
    const bytes = readFileSync(this.file);
    return new TextDecoder(ENCODINGS_BY_FIRST_BYTE[bytes[0]] ?? 'utf-8').decode(bytes);
  }

  write(text: string): void {
    mkdirSync(this.folder, { recursive: true });
    writeFileAtomic.sync(this.file, text);
  }

  setAside(): void {
    const asideAs = (number: number): string =>
      path.join(this.folder, `settings.damaged-${number}.json`);
    let number = 1;
    while (existsSync(asideAs(number))) number++;
    renameSync(this.file, asideAs(number));
  }
}
