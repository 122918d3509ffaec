import { bundleGame } from '../lib/bundle.ts';
import { CANNOT_RUN, exitWithError, MissingTool, optionsOrExit } from '../lib/cli.ts';
import { describeComputer, type Figure, formatFigure, meetsTarget } from '../lib/figures.ts';
import { frameCost, frameRatio, idleFrames } from './frames.ts';
import { heapGrowth } from './heap.ts';
import { inputFrames } from './input.ts';
import { DEFAULT_SECONDS, jsonReport, type Measure, namesOf, readOptions } from './measure.ts';
import { miceInLobby, miceWithoutCursors } from './mice.ts';
import { phoneFrames, phonePage } from './phones.ts';
import { allOrders, slowestHint } from './search.ts';
import { startRatio } from './start.ts';

const MEASURES: readonly Measure[] = [
  frameRatio('frameRatio', 'low', { atMost: 1.5 }),
  frameRatio('frameRatioHigh', 'high', { atMost: 4 }),
  {
    id: 'frameCost',
    title: 'The cost of a frame',
    keys: ['drawCalls', 'scriptRatio', 'scriptMs'],
    take: frameCost,
  },
  { id: 'idleFrames', title: 'Ten seconds of a round in which nobody moves', take: idleFrames },
  { id: 'inputFrames', title: 'From a move to the frame that shows it', take: inputFrames },
  { id: 'startRatio', title: 'From launch to a usable title screen', take: startRatio },
  { id: 'allOrdersMs', title: 'Par and deck of all orders, in a new process', take: allOrders },
  { id: 'hintMs', title: 'The slowest hint', take: slowestHint },
  {
    id: 'heapGrowthPercent',
    title: 'The heap, from round 100 to round 1,000',
    keys: ['dataGrowthPercent', 'heapGrowthPercent'],
    take: heapGrowth,
  },
  {
    id: 'phoneFrameRatio',
    title: 'Five phones folding and 27 waiting, beside five mice',
    take: phoneFrames,
  },
  {
    id: 'phonePage',
    title: 'A phone’s page',
    keys: ['phoneLoadKb', 'phoneIdleFrames'],
    take: phonePage,
  },
  { id: 'miceInLobby', title: 'Five mice at 1,000 Hz in the lobby', keys: [], take: miceInLobby },
  { id: 'miceWithoutCursors', title: 'Five mice, no cursors', keys: [], take: miceWithoutCursors },
];

const USAGE = `Usage: npm run -s bench [-- <options>]

  --json          print one JSON object in place of the table
  --only <keys>   take only these measures, split by commas
  --seconds <n>   how long frames and mice are timed; ${DEFAULT_SECONDS} if not given

Keys: ${MEASURES.flatMap(namesOf).join(', ')}

The exit status is 1 if a target is missed, and 2 if something could not be measured.`;

const { json, seconds, measures } = optionsOrExit((args) => readOptions(args, MEASURES), USAGE);
const print = json ? () => {} : console.log;
const { computer, line } = describeComputer();
print(line);
await bundleGame().catch(exitWithError);

const results = new Map<Measure, Figure[]>();
for (const measure of measures) {
  print(`\n${measure.title}`);
  // One measure that fails does not cost the figures of the rest.
  const figures = await measure.take(seconds).catch((error: Error) => {
    if (error instanceof MissingTool) exitWithError(error);
    console.error(`${measure.id} could NOT BE MEASURED. ${error.stack}`);
    return [];
  });
  for (const figure of figures) print(formatFigure(figure));
  results.set(measure, figures);
}
if (json) console.log(JSON.stringify(jsonReport(computer, results)));

const taken = [...results.values()];
if (taken.some((figures) => figures.length === 0)) process.exitCode = CANNOT_RUN;
else if (taken.flat().map(meetsTarget).includes(false)) process.exitCode = 1;
