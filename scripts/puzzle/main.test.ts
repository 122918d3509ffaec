import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
import { visible } from '../../engine/cloth/cloth.ts';
import { parseCloth, tileNames } from '../../engine/cloth/notation.ts';
import { toFoldFile } from '../../engine/formats/fold.ts';
import { houseDecks } from '../../engine/puzzle/decks.ts';
import { allCards } from '../../engine/puzzle/orders.ts';

const cwd = fileURLToPath(new URL('../..', import.meta.url));
const SOURCE = 'scripts/puzzle/main.ts';
let command = '';

// It starts several times as fast from a bundle as through tsx, and nearly every test starts it.
beforeAll(async () => {
  const outDir = mkdtempSync(path.join(tmpdir(), 'puzzle-'));
  await build({
    configFile: false,
    logLevel: 'warn',
    root: cwd,
    ssr: { noExternal: true },
    build: {
      ssr: SOURCE,
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: 'main.mjs' } },
    },
  });
  command = path.join(outDir, 'main.mjs');
  return () => rmSync(outDir, { recursive: true });
});

function puzzle(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], {
    cwd,
    input,
    encoding: 'utf8',
  });
  return { status, stderr, lines: stdout.split('\n').slice(0, -1) };
}

function puzzleJson(args, input) {
  const { status, lines } = puzzle([...args, '--json'], input);
  return { status, answers: lines.map((line) => JSON.parse(line)) };
}

const error = (cause) => ({ error: expect.stringContaining(cause) });
const tiles = (names) => names.split(' ');

const TWO_AXES = {
  stacks: [
    [tiles('b1 c1 c2 b2'), tiles('a1 d1 d2 a2')],
    [tiles('c3 b3'), tiles('d3 a3')],
    [tiles('c4 b4'), tiles('d4 a4')],
  ],
  visible: tiles('a2 a3 a4 b2 b3 b4'),
};
const HARDEST = {
  order: ['b2', 'd4'],
  solvable: true,
  par: 5,
  deck: 'advanced',
  moves: 'E1+ E1+ E1- S1+ S1+',
};
const IMPOSSIBLE = { order: ['a1', 'b2'], solvable: false };

test('it runs from its source, as `npm run puzzle` starts it', () => {
  const args = ['--import', 'tsx', SOURCE, 'solve', 'b2', 'd4', '--json'];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect([status, JSON.parse(stdout)]).toEqual([0, HARDEST]);
});

describe('show', () => {
  test('draws the stacks for people', () => {
    expect(puzzle(['show', 'E2+ S1-'])).toEqual({
      status: 0,
      stderr: '',
      lines: [
        'Stacks, each from the table upward, north at the top:',
        '  b1 c1 c2 b2 | a1 d1 d2 a2',
        '  c3 b3       | d3 a3',
        '  c4 b4       | d4 a4',
        'Visible: a2 a3 a4 b2 b3 b4',
      ],
    });
  });

  test('gives one object with --json, also for moves in separate arguments', () => {
    expect(puzzleJson(['show', 'e2+', 's1-'])).toEqual({ status: 0, answers: [TWO_AXES] });
  });

  test('answers each line of its input: an empty one is the flat cloth, a bad one an error', () => {
    const { status, answers } = puzzleJson(['show', '-'], 'E0+\n\nE2+ E1+a1\nfold\ne2+,S1-');
    expect(answers).toEqual([
      error('nothing lies west of line 0'),
      expect.objectContaining({ visible: expect.objectContaining({ length: 16 }) }),
      error('move 2'),
      error('"fold" is not a move'),
      TWO_AXES,
    ]);
    expect(status).toBe(1);
  });

  test('keeps to one line an answer for people too', () => {
    expect(puzzle(['show', '-'], 'E2+ S2+ E1+\nE9+\n').lines).toEqual([
      'd3 a3 a2 d2 c2 b2 b3 c3 / d4 a4 a1 d1 c1 b1 b4 c4; visible: c3 c4',
      expect.stringMatching(/^error: .*outside the cloth/),
    ]);
  });

  test('reports an illegal move on standard error', () => {
    expect(puzzle(['show', 'E0+'])).toEqual({
      status: 1,
      stderr: 'error: move 1, "E0+", is illegal: nothing lies west of line 0\n',
      lines: [],
    });
  });
});

describe('solve', () => {
  test('gives deck, par and a solution for people', () => {
    const { status, lines } = puzzle(['solve', 'b2', 'd4']);
    expect([status, lines]).toEqual([0, ['b2 d4: advanced, par 5: E1+ E1+ E1- S1+ S1+']]);
  });

  test('takes tiles in any order and case, with commas and repeats', () => {
    expect(puzzleJson(['solve', 'D4,b2', 'd4'])).toEqual({ status: 0, answers: [HARDEST] });
  });

  test('takes an order that cannot be filled for an answer, not an error', () => {
    const { status, lines } = puzzle(['solve', '-'], 'b2 a1\n');
    expect([status, lines]).toEqual([0, ['a1 b2: cannot be filled']]);
  });

  test('needs an order', () => {
    expect(puzzleJson(['solve'])).toEqual({ status: 1, answers: [error('at least one tile')] });
  });

  test('goes on after a bad or empty line, and then exits with 1', () => {
    expect(puzzleJson(['solve', '-'], 'b2 e5\n\nB2, A1\nd4;b2\n')).toEqual({
      status: 1,
      answers: [error('"e5" is not a tile'), error('at least one tile'), IMPOSSIBLE, HARDEST],
    });
  });

  test('answers all 430 orders with moves that fill them at par', () => {
    const cards = allCards().map(({ order, par, deck }) => ({
      order: tileNames(order),
      par,
      deck,
    }));
    const input = cards.map(({ order }) => order.toReversed().join(' ')).join('\n');
    const { status, answers } = puzzleJson(['solve', '-'], input);
    expect(status).toBe(0);
    expect(answers).toMatchObject(cards);
    for (const { order, par, moves } of answers) {
      expect(tileNames(visible(parseCloth(moves)))).toEqual(order);
      expect(moves.split(' ')).toHaveLength(par);
    }
  });

  test.each(['utf8', 'utf16le'])('reads a Windows file in %s, mark and all', (encoding) => {
    const file = Buffer.from('\ufeffb2 d4\r\na1 b2\r\n', encoding);
    expect(puzzleJson(['solve', '-'], file)).toEqual({ status: 0, answers: [HARDEST, IMPOSSIBLE] });
  });

  test('answers a line before the next is written, and stops quietly when its reader leaves', async () => {
    const child = spawn(process.execPath, [command, 'solve', '-', '--json'], { cwd });
    const complaints = child.stderr.toArray();
    child.stdin.write('b2 d4\n');
    const [line] = await once(createInterface({ input: child.stdout }), 'line');
    child.stdout.destroy();
    child.stdin.end('a1\n');
    const [status] = await once(child, 'close');
    expect([JSON.parse(line), status, await complaints]).toEqual([HARDEST, 0, []]);
  });
});

describe('a stream', () => {
  const SMALL_HEAP = '--max-old-space-size=32';

  test('refuses a line that is larger than its memory, and goes on', () => {
    const { status, stdout } = spawnSync(process.execPath, [SMALL_HEAP, command, 'show', '-'], {
      input: `${'E1+ '.repeat(12_500_000)}\nE2+ S2+ E1+\n`,
      encoding: 'utf8',
    });
    expect(stdout).toMatch(/^error: the line has more than 100000 characters\n.*visible: c3 c4\n$/);
    expect(status).toBe(1);
  });

  test('does not run ahead of its reader', async () => {
    const lines = 20_000;
    const reportBacklog = `
      const { stdout } = process, { write } = stdout;
      let most = 0;
      stdout.write = (...args) => {
        const hasRoom = write.apply(stdout, args);
        if (!hasRoom && most < stdout.writableHighWaterMark) process.send('full');
        most = Math.max(most, stdout.writableLength);
        return hasRoom;
      };
      process.on('exit', () => console.error(most));`;
    const spy = `data:text/javascript,${encodeURIComponent(reportBacklog)}`;
    const child = spawn(process.execPath, ['--import', spy, command, 'show', '-'], {
      stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
    });
    child.stdin.end('\n'.repeat(lines));
    // Where writing to a pipe blocks, as on Windows, nothing can pile up and no message comes.
    if (process.platform !== 'win32') await once(child, 'message');
    const [answers, backlog] = await Promise.all([text(child.stdout), text(child.stderr)]);
    expect(answers.split('\n')).toHaveLength(lines + 1);
    expect(Number.parseInt(backlog, 10)).toBeLessThan(100_000);
  });

  test.runIf(process.platform === 'linux').each([
    ['output could not be written', 1, 2],
    ['input could not be read', 0, 1],
  ])('says in one line that the %s', (cause, stream, status) => {
    const full = openSync('/dev/full', 'w');
    const stdio = ['pipe', 'pipe', 'pipe'].with(stream, full);
    const input = stream === 0 ? undefined : '\n'.repeat(1000);
    const ended = spawnSync(process.execPath, [command, 'show', '-'], { stdio, input });
    closeSync(full);
    expect(String(ended.stderr)).toMatch(new RegExp(`^error: the ${cause}: .*\n$`));
    expect(ended.status).toBe(status);
  });
});

describe('cards', () => {
  const { basic, advanced } = houseDecks();

  test('lists the house decks, one object a card', () => {
    expect(puzzleJson(['cards'])).toEqual({
      status: 0,
      answers: [...basic, ...advanced].map(({ deck, order, par }) => ({
        deck,
        order: tileNames(order),
        par,
      })),
    });
  });

  test('names the dishes for people', () => {
    const { lines } = puzzle(['cards']);
    expect(lines).toHaveLength(42);
    expect(lines).toContain('advanced  par 5  b2 d4        doughnut, waffle');
  });
});

describe('export', () => {
  const file = toFoldFile(parseCloth('E2+ S1-'), 'E2+ S1-');

  test('prints a FOLD file, titled with its moves', () => {
    const { status, lines } = puzzle(['export', 'e2+,s1-']);
    expect([status, JSON.parse(lines.join('\n'))]).toEqual([0, file]);
  });

  test('prints it on one line with --json', () => {
    expect(puzzleJson(['export', 'E2+ S1-'])).toEqual({ status: 0, answers: [file] });
  });
});

describe('usage', () => {
  test('is printed on request', () => {
    const { status, lines } = puzzle(['--help']);
    expect([status, lines[0]]).toEqual([0, expect.stringMatching(/^Usage: /)]);
  });

  test.each([
    { args: [], cause: 'name a verb' },
    { args: ['solve', 'b2', '--jsno'], cause: 'there is no flag --jsno' },
    { args: ['cards', 'basic'], cause: 'cards takes no argument' },
    { args: ['export', '-'], cause: 'export takes its moves as an argument' },
    { args: ['solve', 'b2', '-'], cause: '- stands in place of the argument' },
  ])('follows the error: $cause', ({ args, cause }) => {
    const { status, lines, stderr } = puzzle(args);
    expect([status, lines]).toEqual([2, []]);
    expect(stderr).toMatch(new RegExp(`^error: ${cause}.*\n\nUsage: `));
  });

  test('errors are objects too with --json', () => {
    expect(puzzleJson(['fold'])).toEqual({ status: 2, answers: [error('no verb "fold"')] });
  });
});
