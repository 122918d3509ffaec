import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { CafeDish, KioskSettings } from '../kiosk/contract.ts';
import type { Cafe, PictureKind, Refusal } from './contract.ts';
import { type Fitter, isPrint } from './fitter.ts';
import type { LastShown, Shown } from './lastShown.ts';
import type { Print } from './prints.ts';

type Named = Pick<KioskSettings, 'logo' | 'menu'>;

/** The logo and the menu on show. Each follows the settings only if all its pictures can be used. */
export class Showcase {
  private shown: Shown;
  private refusals: readonly Refusal[] = [];
  private checking: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly picturesFolder: string,
    private readonly fitter: Fitter,
    private readonly lastShown: LastShown,
  ) {
    this.shown = lastShown.read();
  }

  get cafe(): Cafe {
    const { logo, menu } = this.shown;
    return {
      logoUrl: logo?.url ?? null,
      menu: menu?.map(({ name, print }) => ({ name, url: print.url })) ?? null,
      refusals: this.refusals,
    };
  }

  printAt(url: string): Print | undefined {
    const { logo, menu } = this.shown;
    return logo?.url === url ? logo : menu?.find(({ print }) => print.url === url)?.print;
  }

  /** One at a time, so that a slow check of older settings cannot have the last word. */
  check(named: Named): Promise<Cafe> {
    const checked = this.checking.then(() => this.follow(named));
    this.checking = checked;
    return checked;
  }

  private async follow({ logo, menu }: Named): Promise<Cafe> {
    const refusals = new Map<string, Refusal>();
    const fit = async (file: string, kind: PictureKind): Promise<Print | null> => {
      const outcome = await this.fitter.fit(await findFile(this.picturesFolder, file), kind);
      if (isPrint(outcome)) return outcome;
      refusals.set(file, outcome);
      return null;
    };
    const fitMenu = async (dishes: readonly CafeDish[]): Promise<Shown['menu']> => {
      const fitted = [];
      for (const { name, picture } of dishes) {
        const print = await fit(picture, 'dish');
        if (print) fitted.push({ name, print });
      }
      return fitted.length === dishes.length ? fitted : this.shown.menu;
    };

    const shown: Shown = {
      logo: logo === null ? null : ((await fit(logo, 'logo')) ?? this.shown.logo),
      menu: menu && (await fitMenu(menu)),
    };
    if (!isDeepStrictEqual(shown, this.shown)) this.lastShown.write(shown);
    this.shown = shown;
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
