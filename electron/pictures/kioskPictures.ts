import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { APP_URL, builtFile, respondWith } from '../appFiles.ts';
import type { IpcHandlers } from '../bridge.ts';
import type { CafeDish, KioskSettings } from '../kiosk/contract.ts';
import type { Kiosk } from '../kiosk/kiosk.ts';
import { framingSchema, settingsSchema } from '../kiosk/settings.ts';
import { log } from '../log.ts';
import type { DishPictures } from '../phones/pageFiles.ts';
import { ActivePictures, ActivePicturesFile } from './activePictures.ts';
import type {
  Fitting,
  Photo,
  PhotoFraming,
  PictureCalls,
  PictureFolder,
  PictureKind,
  ShownDish,
} from './contract.ts';
import { findPictureFolders, pictureRoots } from './folders.ts';
import { ImageDecoder } from './imageDecoder.ts';
import {
  type Conversion,
  type ConvertedPicture,
  isConverted,
  PICTURES_URL,
  PictureConverter,
  removeUnusedCopies,
  writeCopy,
} from './pictureConverter.ts';

/** A mistake in kiosk.json may hide the names of copies that it uses, so the newest are kept. */
const SPARES_WHILE_FILE_HAS_MISTAKES = 64;

const noArgs = z.tuple([]);
const houseDishUrl = z.templateLiteral([APP_URL, z.string().regex(/^assets\/[\w-]+\.svg$/)]);
const shownMenu = z.array(z.strictObject({ name: z.string(), url: z.string() }));

/** The café's logo and menu: finding pictures for them, and serving those in use. */
export class KioskPictures {
  readonly handlers: IpcHandlers<PictureCalls>;
  private readonly picturesFolder: string;
  private readonly decoder = new ImageDecoder();
  private readonly active: ActivePictures;
  /** The pictures that the operator has previewed since unlocking. */
  private readonly previews = new PictureConverter(this.decoder);
  private listed: readonly PictureFolder[] = [];

  constructor(
    folder: string,
    private readonly kiosk: Kiosk,
  ) {
    this.picturesFolder = path.join(folder, 'pictures');
    const converter = new PictureConverter(this.decoder);
    this.active = new ActivePictures(
      this.picturesFolder,
      converter,
      new ActivePicturesFile(folder),
    );
    // The folder is made in advance so that the owner finds it. A read-only disk may refuse.
    mkdir(this.picturesFolder, { recursive: true }).catch(() => {});
    kiosk.on('change', ({ isUnlocked }) => isUnlocked || this.previews.clearCache());

    const forOperator =
      <Args extends unknown[], Result>(run: (...args: Args) => Result) =>
      (...args: Args): Result => {
        kiosk.requireOperator();
        return run.apply(this, args);
      };
    this.handlers = {
      readCafe: { args: noArgs, run: () => this.active.cafe },
      checkCafe: { args: noArgs, run: () => this.active.check(kiosk.state.settings) },
      listPictureFolders: { args: noArgs, run: forOperator(this.listFolders) },
      fitPicture: {
        args: z.tuple([z.string(), z.string(), z.enum(['dish', 'logo'])]),
        run: forOperator(this.fitPicture),
      },
      fitHouseDish: { args: z.tuple([houseDishUrl]), run: forOperator(this.fitHouseDish) },
      readPhoto: { args: z.tuple([z.string()]), run: forOperator(this.readPhoto) },
      framePhoto: {
        args: z.tuple([z.string(), framingSchema.nullable()]),
        run: forOperator(this.framePhoto),
      },
      adoptLogo: { args: z.tuple([z.string().nullable()]), run: forOperator(this.adoptLogo) },
      adoptMenu: { args: z.tuple([shownMenu.nullable()]), run: forOperator(this.adoptMenu) },
    };
  }

  get dishPictures(): DishPictures {
    return this.active.dishPictures;
  }

  /** Null for an address that is not a picture's. */
  serve(url: string): Response | null {
    const converted = url.startsWith(PICTURES_URL) && this.pictureAt(url);
    return converted ? respondWith(converted.bytes, 'image/webp') : this.decoder.serve(url);
  }

  private pictureAt(url: string): ConvertedPicture | undefined {
    const preview = this.kiosk.state.isUnlocked ? this.previews.pictureAt(url) : undefined;
    return preview ?? this.active.pictureAt(url);
  }

  private async listFolders(): Promise<readonly PictureFolder[]> {
    this.listed = await findPictureFolders(await pictureRoots(this.picturesFolder));
    return this.listed;
  }

  private async fitPicture(folder: string, file: string, kind: PictureKind): Promise<Fitting> {
    if (!this.listed.find((listed) => listed.path === folder)?.files.includes(file))
      throw new Error(`${file} is not among the pictures that were listed`);
    return fittingOf(await this.previews.convert(path.join(folder, file), kind));
  }

  private async fitHouseDish(url: string): Promise<Fitting> {
    const file = builtFile(app, `renderer/${url.slice(APP_URL.length)}`);
    return fittingOf(await this.previews.convert(file, 'houseDish'));
  }

  private async readPhoto(url: string): Promise<Photo | null> {
    await this.active.settled();
    const source = this.pictureAt(url)?.cutFrom;
    return source ? { ...source.traits, url: source.photo.url, framing: source.framing } : null;
  }

  private async framePhoto(url: string, framing: PhotoFraming | null): Promise<string> {
    const { cutFrom } = this.requirePicture(url);
    if (!cutFrom) throw new Error('Only a photo can be moved and zoomed');
    return (await this.previews.reframe(cutFrom, framing)).url;
  }

  private adoptLogo(url: string | null): Promise<void> {
    return this.adopt({ logo: url === null ? null : this.copy(this.requirePicture(url)) });
  }

  private async adoptMenu(dishes: readonly ShownDish[] | null): Promise<void> {
    await this.active.settled();
    const menu = dishes?.map((dish) => this.copyDish(dish)) ?? null;
    return this.adopt({ menu: settingsSchema.shape.menu.parse(menu) });
  }

  private copyDish({ name, url }: ShownDish): CafeDish {
    const converted = this.requirePicture(url);
    const { photo = converted, framing } = converted.cutFrom ?? {};
    return { name, picture: this.copy(photo), ...(framing && { framing }) };
  }

  private requirePicture(url: string): ConvertedPicture {
    const converted = this.pictureAt(url);
    if (!converted) throw new Error('A picture has been forgotten. Choose it again.');
    return converted;
  }

  /** Copies a picture into the pictures folder, and returns the copy's name. */
  private copy(converted: ConvertedPicture): string {
    writeCopy(this.picturesFolder, converted);
    return converted.name;
  }

  private async adopt(changes: Partial<KioskSettings>): Promise<void> {
    this.kiosk.changeSettings(changes);
    const { settings, mistakes } = this.kiosk.state;
    await this.active.check(settings);
    const inUse = [settings.logo, ...(settings.menu ?? []).map(({ picture }) => picture)];
    const spares = mistakes.length > 0 ? SPARES_WHILE_FILE_HAS_MISTAKES : 0;
    await removeUnusedCopies(this.picturesFolder, inUse, spares).catch((error) =>
      log.warn('Unused pictures could not be removed', error),
    );
  }
}

function fittingOf(conversion: Conversion): Fitting {
  return isConverted(conversion) ? { url: conversion.url } : { refusal: conversion };
}
