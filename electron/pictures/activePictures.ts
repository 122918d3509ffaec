import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { CafeDish, KioskSettings } from '../kiosk/contract.ts';
import type { ActivePicturesFile, PictureSet } from './activePicturesFile.ts';
import type { Cafe, PictureKind, Refusal } from './contract.ts';
import type { ConvertedPicture } from './convertedPicture.ts';
import { isConverted, type PictureConverter } from './pictureConverter.ts';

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
    const { logo, menu } = this.pictures;
    return {
      logoUrl: logo?.url ?? null,
      menu: menu?.map(({ name, converted }) => ({ name, url: converted.url })) ?? null,
      refusals: this.refusals,
    };
  }

  pictureAt(url: string): ConvertedPicture | undefined {
    const { logo, menu } = this.pictures;
    return logo?.url === url
      ? logo
      : menu?.find(({ converted }) => converted.url === url)?.converted;
  }

  /**
   * Checks run one at a time, so that a slow one of older settings cannot overwrite a newer one.
   */
  check(settings: PictureSettings): Promise<Cafe> {
    const checked = this.checking.then(() => this.update(settings));
    this.checking = checked;
    return checked;
  }

  private async update({ logo, menu }: PictureSettings): Promise<Cafe> {
    const refusals = new Map<string, Refusal>();
    const convert = async (file: string, kind: PictureKind): Promise<ConvertedPicture | null> => {
      const conversion = await this.converter.convert(
        await findFile(this.picturesFolder, file),
        kind,
      );
      if (isConverted(conversion)) return conversion;
      refusals.set(file, conversion);
      return null;
    };
    const convertMenu = async (dishes: readonly CafeDish[]): Promise<PictureSet['menu']> => {
      const results = [];
      for (const { name, picture } of dishes) {
        const converted = await convert(picture, 'dish');
        if (converted) results.push({ name, converted });
      }
      return results.length === dishes.length ? results : this.pictures.menu;
    };

    const pictures: PictureSet = {
      logo: logo === null ? null : ((await convert(logo, 'logo')) ?? this.pictures.logo),
      menu: menu && (await convertMenu(menu)),
    };
    if (!isDeepStrictEqual(pictures, this.pictures)) this.savedFile.write(pictures);
    this.pictures = pictures;
    this.refusals = [...refusals.values()];
    return this.cafe;
  }
}

/** Settings travel between systems that disagree on capitals, and on how accents are stored. */
async function findFile(folder: string, name: string): Promise<string> {
  const names = await readdir(folder).catch((): string[] => []);
  const plain = (text: string): string => text.normalize().toLowerCase();
  const alike = names.includes(name) ? name : names.find((other) => plain(other) === plain(name));
  return path.join(folder, alike ?? name);
}
