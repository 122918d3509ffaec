import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { TEST_RESULTS } from '../lib/paths.ts';
import type { Cafe } from './cafe.ts';
import { logLinesIn } from './dataFolder.ts';

export const EVIDENCE: string = path.join(TEST_RESULTS, 'soak');
const LOG_LINES = 300;
const SCREENSHOT_WITHIN_MS = 10_000;

/** A page that hangs may give no screenshot. */
export async function saveEvidence({ app, eyes, folder, journal }: Cafe): Promise<void> {
  rmSync(EVIDENCE, { recursive: true, force: true });
  mkdirSync(EVIDENCE, { recursive: true });
  const files = {
    'log.txt': logLinesIn(folder).slice(-LOG_LINES).join('\n'),
    'lastSight.json': JSON.stringify(eyes.sight, null, 2),
    'memory.json': JSON.stringify(journal.memory),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(EVIDENCE, name), text);
  await app.ask('evaluate', 'watcher.reveal()', SCREENSHOT_WITHIN_MS);
  await app.ask('saveScreenshot', path.join(EVIDENCE, 'screen.png'), SCREENSHOT_WITHIN_MS);
}
