import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { test as base } from '@playwright/test';
import { build } from 'vite';
import { SAMPLE_RATE } from '../../renderer/audio/synthesis.ts';

const ENTRY = fileURLToPath(new URL('../../renderer/audio/testing/offline.ts', import.meta.url));

/** `record` renders sound offline in a blank page, and leaves it in the test's folder to listen to. */
export const test = base.extend({
  record: async ({ page }, use, testInfo) => {
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'warn',
      build: { write: false, lib: { entry: ENTRY, name: 'offline', formats: ['iife'] } },
    });
    await page.addScriptTag({ content: output[0].code });
    await use(async (name, take) => {
      const bytes = Buffer.from(
        await page.evaluate((take) => offline.render(take), take),
        'base64',
      );
      writeFileSync(testInfo.outputPath(`${name}.wav`), wavOf(bytes));
      return new Float32Array(new Uint8Array(bytes).buffer);
    });
  },
});

/** In decibels below full scale, over a stretch of a recording. */
export function levelsOf(samples: Float32Array, from = 0, to = Infinity) {
  const part = samples.subarray(2 * SAMPLE_RATE * from, 2 * SAMPLE_RATE * to);
  const peak = part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const power = part.reduce((sum, sample) => sum + sample ** 2, 0) / part.length;
  return { peak: 20 * Math.log10(peak), mean: 10 * Math.log10(power) };
}

function wavOf(samples: Buffer) {
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(3, 20); // floating point
  header.writeUInt16LE(2, 22); // channels
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(8 * SAMPLE_RATE, 28); // bytes a second
  header.writeUInt16LE(8, 32); // bytes a frame
  header.writeUInt16LE(32, 34); // bits a sample
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}
