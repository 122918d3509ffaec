import { once } from 'node:events';
import { NotationError } from '../../engine/cloth/notation.ts';
import { exitWhenOutputFails } from '../lib/cli.ts';
import { type Answer, exportCloth, listCards, showCloth, solveOrder } from './answers.ts';
import { linesOf, MAX_LINE_LENGTH } from './lines.ts';

const USAGE = `Usage: npm run -s puzzle -- <verb> [--json]

  show "E2+ S1-"     the stacks and what is visible after these moves
  solve b2 d4        par, deck and one shortest solution of this order
  cards              the house decks
  export "E2+ S1-"   a FOLD 1.2 file of the folded cloth

  --json             one JSON object a line
  -                  for show and solve: answer each line of standard input;
                     one of more than ${MAX_LINE_LENGTH} characters is an error`;

const ANSWERERS = new Map<string, (text: string) => Answer>([
  ['show', showCloth],
  ['solve', solveOrder],
  ['export', exportCloth],
]);

const BAD_INPUT = 1;
const BAD_USAGE = 2;

const args = process.argv.slice(2);
const flags = args.filter((arg) => /^-./.test(arg));
const [verb, ...words] = args.filter((arg) => !flags.includes(arg));
const wantsJson = flags.includes('--json');

function print({ json, line, page }: Answer, fitsOneLine = false): void {
  const text = fitsOneLine ? line : (page ?? line);
  console.log(wantsJson ? JSON.stringify(json) : text);
}

function answer(answerer: (text: string) => Answer, text: string, isStream: boolean): void {
  try {
    print(answerer(text), isStream);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    printError(error.message, isStream);
  }
}

/** In a stream of answers an error takes its line's place, so that lines stay paired. */
function printError(cause: string, isStream: boolean): void {
  process.exitCode = BAD_INPUT;
  const line = `error: ${cause}`;
  if (wantsJson || isStream) print({ json: { error: cause }, line });
  else console.error(line);
}

async function answerEachLine(answerer: (text: string) => Answer): Promise<void> {
  process.stdin.on('error', ({ message }) => {
    console.error(`error: the input could not be read: ${message}`);
    process.exit(BAD_INPUT);
  });
  for await (const line of linesOf(process.stdin)) {
    if (line === null) printError(`the line has more than ${MAX_LINE_LENGTH} characters`, true);
    else answer(answerer, line, true);
    // Answers that a slow reader has not taken would pile up in memory.
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}

function refuse(cause: string): void {
  process.exitCode = BAD_USAGE;
  if (wantsJson) console.log(JSON.stringify({ error: cause }));
  console.error(`error: ${cause}\n\n${USAGE}`);
}

async function main(): Promise<void> {
  if (flags.includes('--help') || flags.includes('-h')) return console.log(USAGE);
  const unknownFlag = flags.find((flag) => flag !== '--json');
  if (unknownFlag) return refuse(`there is no flag ${unknownFlag}`);
  if (verb === undefined) return refuse('name a verb');

  if (verb === 'cards') {
    if (words.length > 0) return refuse('cards takes no argument');
    for (const card of listCards()) print(card);
    return;
  }

  const answerer = ANSWERERS.get(verb);
  if (!answerer) return refuse(`there is no verb "${verb}"`);
  if (!words.includes('-')) return answer(answerer, words.join(' '), false);
  if (verb === 'export') return refuse('export takes its moves as an argument, not from -');
  if (words.length > 1) return refuse('- stands in place of the argument, not beside it');
  await answerEachLine(answerer);
}

exitWhenOutputFails();

await main();
