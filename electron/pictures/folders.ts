import { realpath } from 'node:fs/promises';
import { userInfo } from 'node:os';
import path from 'node:path';
import { setTimeout as after } from 'node:timers/promises';
import { app } from 'electron';
import type { PictureFolder, PicturePlace } from './contract.ts';
import { readFolder } from './fileNames.ts';
import { isCopyName } from './pictureConverter.ts';

export interface Root {
  readonly path: string;
  readonly place: PicturePlace;
}

const MAX_DEPTH = 3;
const MAX_FOLDERS_READ = 300;
const MAX_FILES = 1000;
/** A network drive that has gone away does not answer at all. */
const TIMEOUT_MS = 4000;

const USABLE_NAME = /\.(png|jpe?g|jpe|jfif|webp|gif|bmp|avif|svg)$/i;
const UNUSABLE_NAME = /\.(hei[cf]|tiff?|jxl|psd|ico)$/i;
const HIDDEN_NAME = /^[.$]|^(System Volume Information|__MACOSX|node_modules)$/;
const { compare } = new Intl.Collator('en', { numeric: true });

/** The folders with pictures in and under some roots, each listed once. */
export async function findPictureFolders(roots: readonly Root[]): Promise<PictureFolder[]> {
  const found = await Promise.all(
    roots.map(async (root) => {
      const folders: PictureFolder[] = [];
      await Promise.race([search(root, folders), after(TIMEOUT_MS, null, { ref: false })]);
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
    const entries = (await readFolder(folder))
      .filter(({ name }) => !HIDDEN_NAME.test(name))
      .sort((a, b) => compare(a.name, b.name));
    const names = entries.filter(({ isFile }) => isFile).map(({ name }) => name);
    const files = picturesAmong(names).slice(0, MAX_FILES);
    if (files.length > 0)
      found.push({ path: folder, name: path.basename(folder) || folder, place: root.place, files });
    for (const entry of entries) {
      if (entry.isFolder && depth < MAX_DEPTH && queue.length < MAX_FOLDERS_READ)
        queue.push({ folder: path.join(folder, entry.name), depth: depth + 1 });
    }
  }
}

/** A format that cannot be used is listed so that the owner is told why, unless it has a usable twin. */
function picturesAmong(names: readonly string[]): string[] {
  const isUsable = (name: string): boolean => USABLE_NAME.test(name) && !isCopyName(name);
  const usable = new Set(names.filter(isUsable).map(subjectOf));
  return names.filter(
    (name) => isUsable(name) || (UNUSABLE_NAME.test(name) && !usable.has(subjectOf(name))),
  );
}

/** The same for "Soup.HEIC", "soup.jpg" and "Soup.HEIC.jpg". An iPhone's edit of IMG_1 is IMG_E1. */
function subjectOf(name: string): string {
  const stem = name.replace(USABLE_NAME, '').replace(UNUSABLE_NAME, '');
  return stem
    .normalize()
    .toLowerCase()
    .replace(/^img_e(?=\d)/, 'img_');
}

/** Where an owner would put pictures, the likeliest first. */
export async function pictureRoots(picturesFolder: string): Promise<Root[]> {
  return [
    ...(await drives()).map((drive): Root => ({ path: drive, place: 'drive' })),
    { path: picturesFolder, place: 'data' },
    ...(['pictures', 'desktop', 'downloads'] as const).flatMap(homeFolder),
  ];
}

function homeFolder(place: 'pictures' | 'desktop' | 'downloads'): Root[] {
  try {
    return [{ path: app.getPath(place), place }];
  } catch {
    // An account need not have one.
    return [];
  }
}

async function drives(): Promise<string[]> {
  if (process.platform === 'win32') return [...'DEFGHIJKLMNOPQRSTUVWXYZ'].map((it) => `${it}:\\`);
  if (process.platform === 'darwin') {
    const volumes = await listFolder('/Volumes');
    const targets = await Promise.all(volumes.map((volume) => realpath(volume).catch(() => '/')));
    return volumes.filter((_, index) => targets[index] !== '/');
  }
  const { username } = userInfo();
  const mounts = [`/media/${username}`, `/run/media/${username}`, '/media'];
  const found = (await Promise.all(mounts.map(listFolder))).flat();
  return found.filter((drive) => !mounts.includes(drive));
}

async function listFolder(folder: string): Promise<string[]> {
  return (await readFolder(folder)).map(({ name }) => path.join(folder, name));
}
