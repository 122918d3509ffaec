import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { CafeDish, KioskSettings } from '../kiosk/contract.ts';
import { log } from '../log.ts';
import type { DishPictures } from '../phones/pageFiles.ts';
import { SavedFile } from '../storage/savedFile.ts';
import type { Cafe, PhotoFraming, PictureKind, Refusal } from './contract.ts';
import { readFolder } from './fileNames.ts';
import {
  type ConvertedPicture,
  convertedPicture,
  findPicture,
  isConverted,
  type PictureConverter,
} from './pictureConverter.ts';

type PictureSettings = Pick<KioskSettings, 'logo' | 'menu'>;

/** The logo and the menu in use. Each follows the settings only if all its pictures can be used. */
export class ActivePictures {
  private pictures: PictureSet;
  private refusals: readonly Refusal[] = [];
  private checking: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly picturesFolder: string,
    private readonly converter: PictureConverter,
    private readonly savedFile: ActivePicturesFile,
  ) {
    this.pictures = savedFile.read();
  }

  get cafe(): Cafe {
    return { ...shownOf(this.pictures), refusals: this.refusals };
  }

  /** All that phones are given of the café's pictures. */
  get dishPictures(): DishPictures {
    const menu = this.pictures.menu ?? [];
    return Object.fromEntries(
      menu.map(({ converted }) => [converted.name, converted.bytes.toString('base64')]),
    );
  }

  pictureAt(url: string): ConvertedPicture | undefined {
    const { logo, menu } = this.pictures;
    const shown = [logo, ...(menu ?? []).map(({ converted }) => converted)];
    // The converter goes first, since a picture from the saved file does not know its photo.
    return this.converter.pictureAt(url) ?? findPicture(shown, url);
  }

  /** One check runs at a time, so that a slow, older one cannot overwrite a newer one. */
  check(settings: PictureSettings): Promise<Cafe> {
    const checked = this.checking.then(() => this.update(settings));
    this.checking = checked;
    return checked;
  }

  /** After a start, the pictures in use know their photos only once the first check has ended. */
  async settled(): Promise<void> {
    await this.checking;
  }

  private async update({ logo, menu }: PictureSettings): Promise<Cafe> {
    const refusals = new Map<string, Refusal>();
    const convert = async (
      file: string,
      kind: PictureKind,
      framing?: PhotoFraming,
    ): Promise<ConvertedPicture | null> => {
      const conversion = await this.converter.convert(
        await findFile(this.picturesFolder, file),
        kind,
        framing,
      );
      if (isConverted(conversion)) return conversion;
      refusals.set(file, conversion);
      return null;
    };
    const convertMenu = async (dishes: readonly CafeDish[]): Promise<PictureSet['menu']> => {
      const results = [];
      for (const { name, picture, framing } of dishes) {
        const converted = await convert(picture, 'dish', framing);
        if (converted) results.push({ name, converted });
      }
      return results.length === dishes.length ? results : this.pictures.menu;
    };

    const pictures: PictureSet = {
      logo: logo === null ? null : ((await convert(logo, 'logo')) ?? this.pictures.logo),
      menu: menu && (await convertMenu(menu)),
    };
    if (!isDeepStrictEqual(shownOf(pictures), shownOf(this.pictures)))
      this.savedFile.write(pictures);
    this.pictures = pictures;
    this.refusals = [...refusals.values()];
    return this.cafe;
  }
}

function shownOf({ logo, menu }: PictureSet): Omit<Cafe, 'refusals'> {
  return {
    logoUrl: logo?.url ?? null,
    menu: menu?.map(({ name, converted }) => ({ name, url: converted.url })) ?? null,
  };
}

/** Settings travel between systems that disagree on capitals, and on how accents are stored. */
async function findFile(folder: string, name: string): Promise<string> {
  const names = (await readFolder(folder)).map((entry) => entry.name);
  const plain = (text: string): string => text.normalize().toLowerCase();
  const alike = names.includes(name) ? name : names.find((other) => plain(other) === plain(name));
  return path.join(folder, alike ?? name);
}

const VERSION = 1;
const MAX_BYTES = 16_000_000;

interface PictureSet {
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
