import { bundleGame } from '../lib/bundle.ts';
import { MissingTool } from '../lib/testTools.ts';
import { bundleInstruments } from './bundle.ts';
import { lineFor, type Measure, meetsTarget } from './figures.ts';
import { allOrders, hint } from './measures/engine.ts';
import { miceInLobby, miceWithoutCursors } from './measures/fiveMice.ts';
import { frameCost } from './measures/frameCost.ts';
import { frameRatio, frameRatioHigh } from './measures/frameRatio.ts';
import { heapGrowth } from './measures/heapGrowth.ts';
import { idleFrames } from './measures/idleFrames.ts';
import { inputFrames } from './measures/inputFrames.ts';
import { startRatio } from './measures/startRatio.ts';
import { type Options, readOptions, usageFor } from './options.ts';
import { computerNow, lineAbout, type Outcome, reportOf } from './report.ts';

const MEASURES: readonly Measure[] = [
  frameRatio,
  frameRatioHigh,
  frameCost,
  idleFrames,
  inputFrames,
  startRatio,
  allOrders,
  hint,
  heapGrowth,
  miceInLobby,
  miceWithoutCursors,
];

const MISSED = 1;
const CANNOT_MEASURE = 2;

function refuse(cause: string): never {
  console.error(cause);
  process.exit(CANNOT_MEASURE);
}

function optionsOrRefusal(): Options {
  try {
    return readOptions(process.argv.slice(2), MEASURES);
  } catch (error) {
    return refuse(`error: ${(error as Error).message}\n\n${usageFor(MEASURES)}`);
  }
}

/** One measure that fails does not cost the figures of the rest. */
async function outcomeOf(measure: Measure, seconds: number): Promise<Outcome> {
  try {
    return { measure, figures: await measure.take(seconds) };
  } catch (error) {
    if (error instanceof MissingTool) throw error;
    console.error(`${measure.id} could NOT BE MEASURED. ${(error as Error).stack}`);
    return { measure, figures: [] };
  }
}

function exitStatusOf(outcomes: readonly Outcome[]): number {
  if (outcomes.some(({ figures }) => figures.length === 0)) return CANNOT_MEASURE;
  return outcomes.some(({ figures }) => figures.map(meetsTarget).includes(false)) ? MISSED : 0;
}

async function main(): Promise<void> {
  const { json, help, seconds, measures } = optionsOrRefusal();
  if (help) return console.log(usageFor(MEASURES));
  const print = json ? () => {} : console.log;

  const computer = computerNow();
  print(lineAbout(computer));
  await Promise.all([bundleGame(), bundleInstruments()]);

  const outcomes: Outcome[] = [];
  for (const measure of measures) {
    print(`\n${measure.title}`);
    const outcome = await outcomeOf(measure, seconds);
    for (const figure of outcome.figures) print(lineFor(figure));
    outcomes.push(outcome);
  }
  if (json) console.log(JSON.stringify(reportOf(computer, outcomes)));
  process.exitCode = exitStatusOf(outcomes);
}

await main().catch((error: Error) =>
  refuse(error instanceof MissingTool ? error.message : String(error.stack)),
);
