// On Linux a name is any bytes. An old archive or a wrongly mounted stick gives names that are not
// UTF-8, which Node's strings cannot hold. These are read as Latin-1, which keeps every byte.

import { isUtf8 } from 'node:buffer';
import { access, readdir } from 'node:fs/promises';
import path from 'node:path';

export interface FolderEntry {
  readonly name: string;
  readonly isFile: boolean;
  readonly isFolder: boolean;
}

/** Empty if the folder cannot be read. A link is neither a file nor a folder. */
export async function readFolder(folder: string): Promise<FolderEntry[]> {
  const options = { withFileTypes: true, encoding: 'latin1' } as const;
  const entries = await readdir(await pathOnDisk(folder), options).catch(() => []);
  return entries.map((entry) => {
    const bytes = Buffer.from(entry.name, 'latin1');
    const name = isUtf8(bytes) ? bytes.toString() : entry.name;
    return { name, isFile: entry.isFile(), isFolder: entry.isDirectory() };
  });
}

/** What to open for a path whose names came from `readFolder`. */
export async function pathOnDisk(file: string): Promise<string | Buffer> {
  const { dir, base } = path.parse(file);
  if (!dir || !base || (await exists(file))) return file;
  const folder = Buffer.from(await pathOnDisk(dir));
  for (const encoding of ['utf8', 'latin1'] as const) {
    const name = Buffer.from(base, encoding);
    const candidate = Buffer.concat([folder, Buffer.from(path.sep), name]);
    if (name.toString(encoding) === base && (await exists(candidate))) return candidate;
  }
  return file;
}

function exists(file: string | Buffer): Promise<boolean> {
  return access(file).then(
    () => true,
    () => false,
  );
}
