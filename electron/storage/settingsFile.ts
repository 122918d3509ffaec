import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { encodingOf } from '../encoding.ts';

/** Keeps the text of the settings in a folder. What the text means is the game's business. */
export class SettingsFile {
  private readonly file: string;

  constructor(private readonly folder: string) {
    this.file = path.join(folder, 'settings.json');
  }

  read(): string | null {
    if (!existsSync(this.file)) return null;
    const bytes = readFileSync(this.file);
    return new TextDecoder(encodingOf(bytes)).decode(bytes);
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
