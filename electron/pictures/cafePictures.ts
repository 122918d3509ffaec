import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import type { Answers } from '../answers.ts';
import { APP_URL, respondWith } from '../appFiles.ts';
import { BUILT } from '../built.ts';
import type { KioskSettings } from '../kiosk/contract.ts';
import type { Kiosk } from '../kiosk/kiosk.ts';
import { settingsSchema } from '../kiosk/settings.ts';
import { log } from '../log/log.ts';
import type { Fitting, PictureCalls, PictureFolder, PictureKind, ShownDish } from './contract.ts';
import { Darkroom } from './darkroom.ts';
import { Fitter, isPrint, type Outcome } from './fitter.ts';
import { findPictureFolders } from './folders.ts';
import { LastShown } from './lastShown.ts';
import { pictureRoots } from './places.ts';
import { PRINTS_URL, type Print, sweepCopies, writeCopy } from './prints.ts';
import { Showcase } from './showcase.ts';

/** A settings file with a mistake may name copies that could not be read from it. */
const SPARES_WHILE_IN_DOUBT = 64;

const nothing = z.tuple([]);
const houseDishUrl = z.templateLiteral([APP_URL, z.string().regex(/^assets\/[\w-]+\.svg$/)]);
const shownMenu = z.array(z.strictObject({ name: z.string(), url: z.string() }));

/** The café's logo and menu: finding pictures for them, and serving those that are on show. */
export class CafePictures {
  readonly answers: Answers<PictureCalls>;
  private readonly picturesFolder: string;
  private readonly darkroom = new Darkroom();
  private readonly showcase: Showcase;
  /** What the operator has been shown since unlocking. */
  private readonly previews = new Fitter(this.darkroom);
  private listed: readonly PictureFolder[] = [];

  constructor(
    folder: string,
    private readonly kiosk: Kiosk,
  ) {
    this.picturesFolder = path.join(folder, 'pictures');
    const fitter = new Fitter(this.darkroom);
    this.showcase = new Showcase(this.picturesFolder, fitter, new LastShown(folder));
    // So that the owner finds it. On a read-only disk there is nothing to find.
    mkdir(this.picturesFolder, { recursive: true }).catch(() => {});
    kiosk.on('change', ({ isUnlocked }) => isUnlocked || this.previews.forgetAll());

    const forOperator =
      <Args extends unknown[], Result>(run: (...args: Args) => Result) =>
      (...args: Args): Result => {
        kiosk.requireOperator();
        return run.apply(this, args);
      };
    this.answers = {
      readCafe: { takes: nothing, run: () => this.showcase.cafe },
      checkCafe: { takes: nothing, run: () => this.showcase.check(kiosk.state.settings) },
      listPictureFolders: { takes: nothing, run: forOperator(this.listFolders) },
      fitPicture: {
        takes: z.tuple([z.string(), z.string(), z.enum(['dish', 'logo'])]),
        run: forOperator(this.fitPicture),
      },
      fitHouseDish: { takes: z.tuple([houseDishUrl]), run: forOperator(this.fitHouseDish) },
      adoptLogo: { takes: z.tuple([z.string().nullable()]), run: forOperator(this.adoptLogo) },
      adoptMenu: { takes: z.tuple([shownMenu.nullable()]), run: forOperator(this.adoptMenu) },
    };
  }

  /** Null for an address that is not a picture's. */
  serve(url: string): Response | null {
    const print = url.startsWith(PRINTS_URL) && this.printAt(url);
    return print ? respondWith(print.bytes, 'image/webp') : this.darkroom.serve(url);
  }

  private printAt(url: string): Print | undefined {
    const preview = this.kiosk.state.isUnlocked ? this.previews.printAt(url) : undefined;
    return preview ?? this.showcase.printAt(url);
  }

  private async listFolders(): Promise<readonly PictureFolder[]> {
    this.listed = await findPictureFolders(await pictureRoots(this.picturesFolder));
    return this.listed;
  }

  private async fitPicture(folder: string, file: string, kind: PictureKind): Promise<Fitting> {
    if (!this.listed.find((listed) => listed.path === folder)?.files.includes(file))
      throw new Error(`${file} is not among the pictures that were listed`);
    return fittingOf(await this.previews.fit(path.join(folder, file), kind));
  }

  private async fitHouseDish(url: string): Promise<Fitting> {
    const file = path.join(BUILT, 'renderer', url.slice(APP_URL.length));
    return fittingOf(await this.previews.fit(file, 'houseDish'));
  }

  private adoptLogo(url: string | null): Promise<void> {
    return this.adopt({ logo: url === null ? null : this.copy(url) });
  }

  private adoptMenu(dishes: readonly ShownDish[] | null): Promise<void> {
    const menu = dishes?.map(({ name, url }) => ({ name, picture: this.copy(url) })) ?? null;
    return this.adopt({ menu: settingsSchema.shape.menu.parse(menu) });
  }

  /** Returns the copy's name. */
  private copy(url: string): string {
    const print = this.printAt(url);
    if (!print) throw new Error('A picture has been forgotten. Choose it again.');
    writeCopy(this.picturesFolder, print);
    return print.name;
  }

  private async adopt(changes: Partial<KioskSettings>): Promise<void> {
    this.kiosk.changeSettings(changes);
    const { settings, mistakes } = this.kiosk.state;
    await this.showcase.check(settings);
    const inUse = [settings.logo, ...(settings.menu ?? []).map(({ picture }) => picture)];
    const spares = mistakes.length > 0 ? SPARES_WHILE_IN_DOUBT : 0;
    await sweepCopies(this.picturesFolder, inUse, spares).catch((error) =>
      log.warn('Unused pictures could not be removed', error),
    );
  }
}

function fittingOf(outcome: Outcome): Fitting {
  return isPrint(outcome) ? { url: outcome.url } : { refusal: outcome };
}
