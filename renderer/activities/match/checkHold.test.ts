import { expect, test } from 'vitest';
import { DialogActivity } from '../../app/dialogs/dialog.tsx';
import { lineupWith, openMatch } from './testing/testMatch.ts';

function atCheck(devices) {
  const table = openMatch({ lineup: lineupWith(devices) });
  table.deal();
  for (const [seat, device] of devices.entries()) if (device) table.act(seat, { type: 'giveUp' });
  return { ...table, phase: () => table.match().phase.name };
}

test('somebody alone with bots goes on at once', () => {
  const { activity, phase } = atCheck(['pad-0', null]);
  activity.checkHold.moveOn();
  expect(phase()).toBe('picking');
});

test('among people the check stays for a moment, and for another after each review', () => {
  const { app, activity, clock, phase } = atCheck(['pad-0', 'pad-1']);
  activity.checkHold.moveOn();
  clock.advance(2999);
  const review = new DialogActivity(app.stack, () => null, 'pad-1');
  app.stack.open(review);
  clock.advance(60_000);
  app.stack.leave(review);
  activity.checkHold.moveOn();
  clock.advance(2999);
  expect(phase()).toBe('check');
  clock.advance(1);
  expect(phase()).toBe('picking');
});
