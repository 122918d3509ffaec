import path from 'node:path';
import { parseArgs } from 'node:util';
import { build, Platform } from 'electron-builder';
import { ROOT } from '../lib/paths.ts';
import { buildRelease } from '../lib/release.ts';
import { configuration, TARGETS } from './configuration.ts';

const USAGE = `Usage: npm run dist -- [--out <folder>] [target…]

Builds this system's packages into release/. The targets here are ${TARGETS.join(', ')},
and dir for the unpacked app alone.`;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { out: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    allowPositionals: true,
  });
  if (values.help) return console.log(USAGE);
  const unknown = positionals.find((target) => ![...TARGETS, 'dir'].includes(target));
  if (unknown) throw new Error(`There is no target "${unknown}" on this system.\n\n${USAGE}`);

  const output = values.out
    ? path.resolve(process.env.INIT_CWD ?? '.', values.out)
    : path.join(ROOT, 'release');
  await buildRelease();
  await build({
    projectDir: ROOT,
    targets: Platform.current().createTarget(positionals.length > 0 ? positionals : [...TARGETS]),
    config: configuration(output),
    publish: 'never',
  });
  console.log(`The packages are in ${output}`);
}

await main().catch((error: Error) => {
  console.error(error.message);
  // electron-builder's other targets would go on, and it resets the status as it cleans up.
  process.exit(1);
});
