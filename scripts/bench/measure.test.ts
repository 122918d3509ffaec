import { expect, test } from 'vitest';
import { jsonReport, readOptions } from './measure.ts';

const MEASURES = [
  { id: 'frameCost', keys: ['drawCalls', 'scriptMs'] },
  { id: 'hintMs' },
  { id: 'miceInLobby', keys: [] },
];

const idsFor = (...args) => readOptions(args, MEASURES).measures.map(({ id }) => id);

test('every measure is taken unless some are named', () => {
  expect(idsFor('--json')).toEqual(['frameCost', 'hintMs', 'miceInLobby']);
});

test('a measure is taken once, for any of its keys, or for its id if it has none', () => {
  expect(idsFor('--only', 'miceInLobby,scriptMs,drawCalls')).toEqual(['frameCost', 'miceInLobby']);
});

test.each([
  ['--only=hintMs,hint', 'There is no key "hint"'],
  ['--only=', 'There is no key ""'],
  ['--seconds=0', 'whole number'],
  ['--seconds=1.5', 'whole number'],
])('%s is refused', (option, cause) => {
  expect(() => idsFor(option)).toThrow(cause);
});

test('keys stand at the top level, and are null where their measure failed', () => {
  const computer = { cpu: 'Z80', cores: 1, load: 0 };
  const headline = { name: 'scriptMs', value: 3, unit: 'ms', target: { atMost: 2 } };
  const detail = { name: 'frames', value: 600, unit: '' };
  const report = jsonReport(
    computer,
    new Map([
      [{ id: 'frameCost', keys: ['scriptMs'] }, [detail, headline]],
      [{ id: 'hintMs' }, []],
    ]),
  );
  expect(report).toEqual({
    scriptMs: 3,
    hintMs: null,
    computer,
    measures: { frameCost: [detail, { ...headline, met: false }], hintMs: [] },
  });
});
