import { HOUSE_MENU } from '../../engine/puzzle/decks.ts';
import { pictureOf } from './dishes.ts';
import { HEMS } from './hems.ts';

const images = new Map<string, HTMLImageElement>();

/** Loads all that is printed on cloths, so that the first frame can have them. */
export async function loadPictures(): Promise<void> {
  const addresses = [...HOUSE_MENU.map(pictureOf), ...HEMS.map((hem) => hem.pattern)];
  await Promise.all(addresses.map(load));
}

export function imageAt(address: string): HTMLImageElement {
  const image = images.get(address);
  if (!image) throw new Error(`The picture ${address} has not been loaded`);
  return image;
}

function load(address: string): Promise<void> {
  const image = Object.assign(new Image(), { src: address });
  images.set(address, image);
  return new Promise((resolve, reject) => {
    image.onload = () => resolve();
    image.onerror = () => reject(new Error(`The picture ${address} could not be loaded`));
  });
}
