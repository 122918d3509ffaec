import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { listPackage, statFile } from '@electron/asar';

const MOST_BYTES = 15_000_000;
/** On macOS it lies among the app's resources, and it is larger than all the rest. */
const CHROMIUM_LICENCES = 'LICENSES.chromium.html';

const BELONGS_IN_ARCHIVE = [
  /^package\.json$/,
  /^dist\/electron\/[\w-]+\.cjs$/,
  /^dist\/(renderer|phone)\/(index\.html|assets\/[\w-]+\.(js|css|svg|woff2))$/,
  /^node_modules\/koffi\/(package\.json|.*\.cjs)$/,
  /^node_modules\/@koromix\/koffi-[\w-]+\/(package\.json|index\.js|\w+\/koffi\.node)$/,
];

/** Checks the `resources` folder of a packed app, which holds everything but Electron itself. */
export function findPackagingErrors(resources: string): string[] {
  const archived = filesInArchive(path.join(resources, 'app.asar'));
  const loose = readdirSync(resources, { recursive: true, encoding: 'utf8' });
  const bytes = loose
    .filter((file) => file !== CHROMIUM_LICENCES)
    .map((file) => statSync(path.join(resources, file)))
    .reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
  const libraries = loose.filter((file) => file.endsWith('.node'));
  const ownLibrary = path.join(`${process.platform}_${process.arch}`, 'koffi.node');

  const errors = archived
    .filter((file) => !BELONGS_IN_ARCHIVE.some((pattern) => pattern.test(file)))
    .map((file) => `${file} does not belong in it.`);
  if (libraries.length !== 1 || !libraries[0].endsWith(ownLibrary))
    errors.push(`Outside the archive there must be ${ownLibrary}, and no other library.`);
  if (!loose.includes('LICENSES.txt')) errors.push('LICENSES.txt is missing.');
  if (bytes >= MOST_BYTES) errors.push(`It has ${bytes} bytes, and must stay under ${MOST_BYTES}.`);
  return errors;
}

function filesInArchive(archive: string): string[] {
  return listPackage(archive, { isPack: false })
    .map((entry) => entry.slice(1))
    .filter((entry) => !('files' in statFile(archive, entry)))
    .map((file) => file.replaceAll(path.sep, '/'));
}
