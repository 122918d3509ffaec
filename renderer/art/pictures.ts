import { HOUSE_MENU } from '../../engine/puzzle/decks.ts';
import { housePictureOf, type OwnMenu, useOwnMenu } from './dishes.ts';
import { HEMS } from './hems.ts';

type Images = ReadonlyMap<string, HTMLImageElement>;

let houseImages: Images = new Map();
let ownImages: Images = new Map();

/** Loads all that is printed on cloths, so that the first frame can have them. */
export async function loadPictures(): Promise<void> {
  houseImages = await loadAll([
    ...HOUSE_MENU.map(housePictureOf),
    ...HEMS.map((hem) => hem.pattern),
  ]);
}

/** Changes cloths and cards together, once every picture is there. Null is the house menu. */
export async function showOwnMenu(ownMenu: OwnMenu | null): Promise<void> {
  ownImages = await loadAll(ownMenu?.map(({ url }) => url) ?? []);
  useOwnMenu.setState({ ownMenu });
}

export function imageAt(address: string): HTMLImageElement {
  const image = ownImages.get(address) ?? houseImages.get(address);
  if (!image) throw new Error(`The picture ${address} has not been loaded`);
  return image;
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
