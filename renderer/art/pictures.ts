import { createStore } from 'zustand/vanilla';
import checks from '../../assets/hems/checks.svg';
import diamonds from '../../assets/hems/diamonds.svg';
import dots from '../../assets/hems/dots.svg';
import stripes from '../../assets/hems/stripes.svg';
import zigzag from '../../assets/hems/zigzag.svg';
import cardBack from '../../assets/icons/card-back.svg';
import type { PileName } from '../../engine/match/match.ts';
import { HOUSE_MENU } from '../../engine/puzzle/decks.ts';
import { housePictureOf, type OwnMenu } from './dishes.ts';

interface Hem {
  readonly colour: string;
  /** The address of a square picture that repeats over the colour. */
  readonly pattern: string;
}

/** One for each seat. Each differs in pattern too, so that no seat is known by colour alone. */
export const HEMS: readonly Hem[] = [
  { colour: '#cf3a2c', pattern: checks },
  { colour: '#2468c4', pattern: stripes },
  { colour: '#238a4b', pattern: dots },
  { colour: '#eeae1c', pattern: zigzag },
  { colour: '#8443b5', pattern: diamonds },
];

/** As in `theme.css`. */
export const DECK_COLOURS: Readonly<Record<PileName, string>> = {
  basic: '#2a66b8',
  advanced: '#c4362a',
  mixed: '#71459c',
};

/** The address of a square picture that repeats over a card's back. */
export const CARD_BACK: string = cardBack;

type Images = ReadonlyMap<string, HTMLImageElement>;

/** The loaded images of all that is printed on cloths and cards. */
export class Pictures {
  /** Null for the house menu. */
  readonly ownMenu = createStore<OwnMenu | null>(() => null);
  private houseImages: Images = new Map();
  private ownImages: Images = new Map();

  async loadHouse(): Promise<void> {
    const patterns = HEMS.map(({ pattern }) => pattern);
    this.houseImages = await loadAll([...HOUSE_MENU.map(housePictureOf), ...patterns, CARD_BACK]);
  }

  /** Changes cloths and cards together, once every picture is there. */
  async showOwnMenu(ownMenu: OwnMenu | null): Promise<void> {
    this.ownImages = await loadAll(ownMenu?.map(({ url }) => url) ?? []);
    this.ownMenu.setState(ownMenu, true);
  }

  imageAt(address: string): HTMLImageElement {
    const image = this.ownImages.get(address) ?? this.houseImages.get(address);
    if (!image) throw new Error(`The picture ${address} has not been loaded`);
    return image;
  }
}

async function loadAll(addresses: readonly string[]): Promise<Images> {
  const images = await Promise.all(addresses.map(load));
  return new Map(addresses.map((address, index) => [address, images[index]]));
}

function load(address: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: address });
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(`The picture ${address} could not be loaded`));
  });
}
