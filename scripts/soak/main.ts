import { computerNow, lineAbout } from '../bench/report.ts';
import { MissingTool } from '../lib/testTools.ts';
import { EVIDENCE } from './evidence.ts';
import { type Options, readOptions, USAGE } from './options.ts';
import { hasFailed, sectionsOf, textOf } from './report.ts';
import { soak } from './run.ts';
import { buildGameAndAgent } from './runningApp.ts';

const FAILED = 1;
const CANNOT_RUN = 2;

function refuse(cause: string): never {
  console.error(cause);
  process.exit(CANNOT_RUN);
}

function optionsOrRefusal(): Options {
  try {
    return readOptions(process.argv.slice(2));
  } catch (error) {
    return refuse(`error: ${(error as Error).message}\n\n${USAGE}`);
  }
}

/** The run then ends in order, so that no frozen process is left behind. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => controller.abort());
  return controller.signal;
}

async function main(interrupted: AbortSignal): Promise<void> {
  const options = optionsOrRefusal();
  if (options.help) return console.log(USAGE);
  const { length, seed } = options;
  const computer = computerNow();
  console.error(`${lineAbout(computer)}, seed ${seed}`);
  await buildGameAndAgent();

  const journal = await soak(options, interrupted);
  const sections = sectionsOf(journal);
  const passed = !hasFailed(journal);
  if (options.json) {
    console.log(JSON.stringify({ passed, ...length, seed, computer, ...sections }));
  } else {
    for (const section of Object.values(sections)) console.log(`\n${textOf(section)}`);
    console.log(passed ? '\nPassed.' : `\nFAILED. The screen and the log are in ${EVIDENCE}`);
  }
  process.exitCode = passed ? 0 : FAILED;
}

const interrupted = interruption();
await main(interrupted).catch((error: Error) => {
  if (interrupted.aborted) refuse('Interrupted.');
  refuse(error instanceof MissingTool ? error.message : String(error.stack));
});
