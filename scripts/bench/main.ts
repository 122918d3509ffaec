import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { bundleGame } from '../lib/bundle.ts';
import { MissingTool } from '../lib/testTools.ts';
import { lineFor, type Measure, meetsTarget } from './figures.ts';
import { miceInLobby, miceWithoutCursors } from './fiveMice.ts';

const MEASURES: readonly Measure[] = [miceInLobby, miceWithoutCursors];

const USAGE = `Usage: npm run -s bench [-- <options>]

  --json          one JSON object a line
  --seconds <n>   how long each measure runs; 60 if not given

The exit status is 1 if a target is missed, and 2 if nothing could be measured.`;

const MISSED = 1;
const CANNOT_RUN = 2;

function refuse(cause: string): never {
  console.error(cause);
  process.exit(CANNOT_RUN);
}

function readOptions(): { json?: boolean; help?: boolean; seconds: string } {
  try {
    return parseArgs({
      options: {
        json: { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
        seconds: { type: 'string', default: '60' },
      },
    }).values;
  } catch (error) {
    return refuse(`error: ${(error as Error).message}\n\n${USAGE}`);
  }
}

async function main(): Promise<void> {
  const { json, help, seconds } = readOptions();
  if (help) return console.log(USAGE);
  if (!/^[1-9]\d*$/.test(seconds)) refuse(`error: --seconds takes a whole number\n\n${USAGE}`);

  const computer = { cpu: cpus()[0].model, cores: cpus().length, load: loadavg()[0] };
  console.log(
    json
      ? JSON.stringify(computer)
      : `${computer.cores} × ${computer.cpu}, load ${computer.load} at the start`,
  );
  await bundleGame();
  for (const measure of MEASURES) {
    if (!json) console.log(`\n${measure.name}, for ${seconds} s`);
    for (const figure of await measure.take(Number(seconds))) {
      const met = meetsTarget(figure);
      if (met === false) process.exitCode = MISSED;
      console.log(
        json ? JSON.stringify({ measure: measure.name, ...figure, met }) : lineFor(figure),
      );
    }
  }
}

await main().catch((error: Error) =>
  refuse(error instanceof MissingTool ? error.message : String(error.stack)),
);
