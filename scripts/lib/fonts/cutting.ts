import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import subsetFont from 'subset-font';
import { writeAtomically } from '../../../electron/storage/writeAtomically.ts';
import { type Face, rangeTestOf } from './typefaces.ts';

/**
 * Cuts the slices down to these characters, at the slices' one weight. Each file is named after what
 * it was cut from and to, so a later build finds it again unless either has changed.
 */
export async function cutTo(
  characters: readonly string[],
  slices: readonly Face[],
  folder: string,
): Promise<Face[]> {
  const cuts: Face[] = [];
  for (const slice of slices) {
    const kept = characters.filter(rangeTestOf(slice));
    if (kept.length === 0) continue;
    const whole = readFileSync(slice.file);
    const stamp = createHash('sha256')
      .update(whole)
      .update(slice.weight + kept)
      .digest('hex');
    const file = path.join(folder, `cut-${stamp.slice(0, 12)}.woff2`);
    if (!existsSync(file)) {
      const variationAxes = { wght: Number(slice.weight) };
      writeAtomically(file, await subsetFont(whole, kept.join(''), { variationAxes }));
    }
    const range = kept.map((character) => `U+${character.codePointAt(0)?.toString(16)}`).join();
    cuts.push({ ...slice, file, range });
  }
  return cuts;
}
