import { expect, test } from 'vitest';
import { reportOf } from './report.ts';

test('keys stand at the top level, and are null where their measure failed', () => {
  const computer = { cpu: 'Z80', cores: 1, load: 0 };
  const headline = { name: 'scriptMs', value: 3, unit: 'ms', target: { atMost: 2 } };
  const detail = { name: 'frames', value: 600, unit: '' };
  const report = reportOf(computer, [
    { measure: { id: 'frameCost', keys: ['scriptMs'] }, figures: [detail, headline] },
    { measure: { id: 'hintMs', keys: ['hintMs'] }, figures: [] },
  ]);
  expect(report).toEqual({
    scriptMs: 3,
    hintMs: null,
    computer,
    measures: { frameCost: [detail, { ...headline, met: false }], hintMs: [] },
  });
});
