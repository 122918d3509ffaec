import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import { houseFileOf, housePictureOf, type OwnDish, type OwnMenu } from '../../../art/dishes.ts';
import type { Bridge, PictureFolder, Refusal } from '../../../platform/shell.ts';
import type { KioskData } from '../../kioskData.ts';
import { dishFilesOf, dishNameOf } from '../naming/cafeNames.ts';

export interface FolderOfDishes {
  readonly dishes: readonly OwnDish[];
  readonly refusals: readonly Refusal[];
}

/** Fits a folder's first sixteen pictures, and names them after their files. */
export async function fitFolder(
  shell: Bridge,
  folder: PictureFolder,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<FolderOfDishes> {
  const files = dishFilesOf(folder.files).slice(0, HOUSE_MENU.length);
  const dishes: OwnDish[] = [];
  const refusals: Refusal[] = [];
  for (const [index, file] of files.entries()) {
    if (signal.aborted) break;
    onProgress(index / files.length);
    const fitting = await shell.call('fitPicture', folder.path, file, 'dish');
    if ('url' in fitting) dishes.push({ name: dishNameOf(file, files), url: fitting.url });
    else refusals.push(fitting.refusal);
  }
  return { dishes, refusals };
}

/** Null is the house menu. Any other may keep some of the house pictures. */
export async function adoptMenu(data: KioskData, draft: OwnMenu | null): Promise<void> {
  const dishes =
    draft && (await Promise.all(draft.map((dish) => withFittedPicture(data.shell, dish))));
  await data.shell.call('adoptMenu', dishes);
  await data.checkPictures();
}

export async function adoptLogo(data: KioskData, url: string | null): Promise<void> {
  await data.shell.call('adoptLogo', url);
  await data.checkPictures();
}

async function withFittedPicture(shell: Bridge, { name, url }: OwnDish): Promise<OwnDish> {
  const kept = HOUSE_MENU.find((dish) => housePictureOf(dish) === url);
  if (!kept) return { name, url };
  const file = new URL(houseFileOf(kept), location.href);
  const fitting = await shell.call('fitHouseDish', file.href);
  if ('refusal' in fitting) throw new Error(`${fitting.refusal.file}: ${fitting.refusal.flaw}`);
  return { name, url: fitting.url };
}
