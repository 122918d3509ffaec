import { z } from 'zod';
import { log } from '../log/log.ts';
import { SavedFile } from '../storage/savedFile.ts';
import { type Print, printOf } from './prints.ts';

const VERSION = 1;
const MOST_BYTES = 16_000_000;

export interface Shown {
  readonly logo: Print | null;
  readonly menu: readonly { readonly name: string; readonly print: Print }[] | null;
}

const NOTHING: Shown = { logo: null, menu: null };

const versioned = z.object({ version: z.number() });
const saved = z.object({
  logo: z.base64().nullable(),
  menu: z
    .array(z.object({ name: z.string(), picture: z.base64() }))
    .length(16)
    .nullable(),
});

/**
 * The logo and menu that last worked, pictures and all, in one file of the game's own. So they
 * outlast whatever is done to kiosk.json and the pictures folder, and a start waits for no fitting.
 */
export class LastShown {
  private readonly file: SavedFile;
  private isFromNewerVersion = false;

  constructor(folder: string) {
    this.file = new SavedFile(folder, 'shown-pictures', MOST_BYTES);
  }

  read(): Shown {
    for (const read of [() => this.file.read(), () => this.file.readLastGood()]) {
      try {
        return this.parse(read());
      } catch (error) {
        log.warn('The pictures that were last shown cannot be read', error);
      }
    }
    return NOTHING;
  }

  write({ logo, menu }: Shown): void {
    if (this.isFromNewerVersion) return;
    const encoded = ({ bytes }: Print): string => bytes.toString('base64');
    const data: z.infer<typeof saved> = {
      logo: logo && encoded(logo),
      menu: menu?.map(({ name, print }) => ({ name, picture: encoded(print) })) ?? null,
    };
    try {
      this.file.write(JSON.stringify({ version: VERSION, ...data }));
    } catch (error) {
      log.warn('The pictures on show could not be saved, and will be fitted again', error);
    }
  }

  private parse(text: string | null): Shown {
    if (text === null) return NOTHING;
    const data: unknown = JSON.parse(text);
    this.isFromNewerVersion = versioned.parse(data).version > VERSION;
    if (this.isFromNewerVersion) return NOTHING;
    const { logo, menu } = saved.parse(data);
    return {
      logo: logo === null ? null : printOf(Buffer.from(logo, 'base64'), 'logo'),
      menu:
        menu?.map(({ name, picture }) => ({
          name,
          print: printOf(Buffer.from(picture, 'base64'), 'dish'),
        })) ?? null,
    };
  }
}
