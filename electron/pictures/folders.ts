import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as after } from 'node:timers/promises';
import type { PictureFolder, PicturePlace } from './contract.ts';
import { isCopyName } from './prints.ts';

export interface Root {
  readonly path: string;
  readonly place: PicturePlace;
}

const DEEPEST = 3;
const MOST_FOLDERS_READ = 300;
const MOST_FILES = 1000;
/** A network drive that has gone away does not answer at all. */
const PATIENCE_MS = 4000;

/** Formats that cannot be used are listed too, so that the owner is told why. */
const PICTURE_NAME = /\.(png|jpe?g|jpe|jfif|webp|gif|bmp|avif|svg|hei[cf]|tiff?|jxl|psd|ico)$/i;
const HIDDEN_NAME = /^[.$]|^(System Volume Information|__MACOSX|node_modules)$/;
const { compare } = new Intl.Collator('en', { numeric: true });

/** The folders with pictures in and under some roots, each listed once. */
export async function findPictureFolders(roots: readonly Root[]): Promise<PictureFolder[]> {
  const found = await Promise.all(
    roots.map(async (root) => {
      const folders: PictureFolder[] = [];
      await Promise.race([search(root, folders), after(PATIENCE_MS, null, { ref: false })]);
      return [...folders];
    }),
  );
  const all = found.flat();
  return all.filter((folder) => all.find((other) => other.path === folder.path) === folder);
}

/** Nearest the root first, and never through a link. */
async function search(root: Root, found: PictureFolder[]): Promise<void> {
  const queue = [{ folder: root.path, depth: 0 }];
  for (const { folder, depth } of queue) {
    const entries = (await readdir(folder, { withFileTypes: true }).catch(() => []))
      .filter(({ name }) => !HIDDEN_NAME.test(name))
      .sort((a, b) => compare(a.name, b.name));
    const files = entries
      .filter((entry) => entry.isFile() && PICTURE_NAME.test(entry.name) && !isCopyName(entry.name))
      .map(({ name }) => name)
      .slice(0, MOST_FILES);
    if (files.length > 0)
      found.push({ path: folder, name: path.basename(folder) || folder, place: root.place, files });
    for (const entry of entries) {
      if (entry.isDirectory() && depth < DEEPEST && queue.length < MOST_FOLDERS_READ)
        queue.push({ folder: path.join(folder, entry.name), depth: depth + 1 });
    }
  }
}
