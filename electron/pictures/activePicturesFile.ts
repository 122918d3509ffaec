import { z } from 'zod';
import { log } from '../log.ts';
import { SavedFile } from '../storage/savedFile.ts';
import { type ConvertedPicture, convertedPicture } from './convertedPicture.ts';

const VERSION = 1;
const MAX_BYTES = 16_000_000;

export interface PictureSet {
  readonly logo: ConvertedPicture | null;
  readonly menu: readonly { readonly name: string; readonly converted: ConvertedPicture }[] | null;
}

const NO_PICTURES: PictureSet = { logo: null, menu: null };

const versioned = z.object({ version: z.number() });
const saved = z.object({
  logo: z.base64().nullable(),
  menu: z
    .array(z.object({ name: z.string(), picture: z.base64() }))
    .length(16)
    .nullable(),
});

/**
 * The logo and menu that last worked, pictures and all, in shown-pictures.json. They survive
 * whatever is done to kiosk.json and the pictures folder, and a start need not convert them again.
 */
export class ActivePicturesFile {
  private readonly file: SavedFile;
  private isFromNewerVersion = false;

  constructor(folder: string) {
    this.file = new SavedFile(folder, 'shown-pictures', MAX_BYTES);
  }

  read(): PictureSet {
    for (const read of [() => this.file.read(), () => this.file.readLastGood()]) {
      try {
        return this.parse(read());
      } catch (error) {
        log.warn('The pictures that were last shown cannot be read', error);
      }
    }
    return NO_PICTURES;
  }

  write({ logo, menu }: PictureSet): void {
    if (this.isFromNewerVersion) return;
    const encoded = ({ bytes }: ConvertedPicture): string => bytes.toString('base64');
    const data: z.infer<typeof saved> = {
      logo: logo && encoded(logo),
      menu: menu?.map(({ name, converted }) => ({ name, picture: encoded(converted) })) ?? null,
    };
    try {
      this.file.write(JSON.stringify({ version: VERSION, ...data }));
    } catch (error) {
      log.warn('The pictures in use could not be saved, and will be converted again', error);
    }
  }

  private parse(text: string | null): PictureSet {
    if (text === null) return NO_PICTURES;
    const data: unknown = JSON.parse(text);
    this.isFromNewerVersion = versioned.parse(data).version > VERSION;
    if (this.isFromNewerVersion) return NO_PICTURES;
    const { logo, menu } = saved.parse(data);
    return {
      logo: logo === null ? null : convertedPicture(Buffer.from(logo, 'base64'), 'logo'),
      menu:
        menu?.map(({ name, picture }) => ({
          name,
          converted: convertedPicture(Buffer.from(picture, 'base64'), 'dish'),
        })) ?? null,
    };
  }
}
