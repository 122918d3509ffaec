import { expect, test } from 'vitest';
import { readOptions } from './options.ts';

const MEASURES = [
  { id: 'frameCost', keys: ['drawCalls', 'scriptMs'] },
  { id: 'hintMs', keys: ['hintMs'] },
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
