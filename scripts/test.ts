import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { bundleGame } from './lib/bundle.ts';
import { MissingTool } from './lib/cli.ts';
import { findElectron } from './lib/electron.ts';
import { ROOT, TEST_RESULTS } from './lib/paths.ts';
import { onVirtualDisplay } from './lib/system.ts';
import { formatTally, playwrightTally, sum, type Tally, vitestTally } from './lib/tally.ts';
import { provideTestTools } from './lib/testTools.ts';

const UNABLE_TO_RUN: Tally = { passed: 0, failed: 1, skipped: 0 };

function runNode(args: string[], variables: NodeJS.ProcessEnv = {}): number | null {
  const env = { ...process.env, ...variables };
  return spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit', env }).status;
}

function runUnitTests(): Tally {
  const report = path.join(TEST_RESULTS, 'unit.json');
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  return vitestTally(report, runNode(['node_modules/vitest/vitest.mjs', 'run', ...reporters]));
}

async function runEndToEndTests(): Promise<Tally> {
  const electron = findElectron({ announces: true });
  provideTestTools('binary' in electron ? electron.binary : null);
  if ('whyNot' in electron) console.log(`The desktop tests will be skipped. ${electron.whyNot}.`);

  const report = path.join(TEST_RESULTS, 'e2e.json');
  const needsDisplay = 'binary' in electron && process.platform === 'linux';
  const args = [
    'node_modules/@playwright/test/cli.js',
    'test',
    '-c',
    'e2e',
    '--reporter=list,json',
  ];
  const playwright = (): number | null => runNode(args, { PLAYWRIGHT_JSON_OUTPUT_FILE: report });
  const status = needsDisplay ? await onVirtualDisplay(playwright) : playwright();
  return playwrightTally(report, status);
}

// Set here and not in package.json, because Windows has another syntax for variables.
if (process.argv.includes('--full')) process.env.CREASE_CAFE_FULL_TESTS = 'yes';

rmSync(TEST_RESULTS, { recursive: true, force: true });
await bundleGame();
let tally = runUnitTests();
try {
  tally = sum(tally, await runEndToEndTests());
} catch (error) {
  if (!(error instanceof MissingTool)) throw error;
  console.error(error.message);
  tally = sum(tally, UNABLE_TO_RUN);
}
console.log(formatTally(tally));
process.exitCode = tally.failed === 0 ? 0 : 1;
