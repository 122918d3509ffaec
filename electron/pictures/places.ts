import { readdir, realpath } from 'node:fs/promises';
import { userInfo } from 'node:os';
import path from 'node:path';
import { app } from 'electron';
import type { Root } from './folders.ts';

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
    const volumes = await inside('/Volumes');
    const targets = await Promise.all(volumes.map((volume) => realpath(volume).catch(() => '/')));
    return volumes.filter((_, index) => targets[index] !== '/');
  }
  const { username } = userInfo();
  const mounts = [`/media/${username}`, `/run/media/${username}`, '/media'];
  const found = (await Promise.all(mounts.map(inside))).flat();
  return found.filter((drive) => !mounts.includes(drive));
}

async function inside(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.map((name) => path.join(folder, name));
}
