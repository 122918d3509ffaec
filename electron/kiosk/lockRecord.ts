import { z } from 'zod';
import { log } from '../log/log.ts';
import { SavedFile } from '../storage/savedFile.ts';

const VERSION = 1;
const MOST_BYTES = 1000;
const schema = z.object({ version: z.int(), wrongTries: z.int().min(0) });

/**
 * What this machine's lock remembers, which is not copied with the settings. The file is written
 * when the kiosk first opens, so even a damaged one shows that it has.
 */
export class LockRecord {
  readonly hasOpened: boolean;
  readonly wrongTries: number;
  private readonly file: SavedFile;
  private readonly isNewer: boolean;

  constructor(folder: string) {
    this.file = new SavedFile(folder, 'kiosk-lock', MOST_BYTES);
    const records = [parsed(() => this.file.read()), parsed(() => this.file.readLastGood())];
    const record = records.find((found) => typeof found === 'object');
    this.hasOpened = records.some((found) => found !== 'missing');
    this.wrongTries = record?.wrongTries ?? 0;
    this.isNewer = (record?.version ?? VERSION) > VERSION;
  }

  save(wrongTries: number): void {
    if (this.isNewer) return;
    try {
      this.file.write(JSON.stringify({ version: VERSION, wrongTries }));
    } catch (error) {
      log.warn('The count of wrong PINs cannot be saved', error);
    }
  }
}

function parsed(read: () => string | null): z.infer<typeof schema> | 'missing' | 'damaged' {
  try {
    const text = read();
    return text === null ? 'missing' : schema.parse(JSON.parse(text));
  } catch {
    return 'damaged';
  }
}
