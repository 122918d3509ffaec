import { expect, test } from 'vitest';
import { ButtonFolder } from './buttons.ts';
import { TestCloth } from './testing/testCloth.ts';

/** A leading minus lets a button go. */
function pressed(before, buttons) {
  const cloth = new TestCloth(before);
  const folder = new ButtonFolder(() => cloth);
  for (const button of buttons.split(' ')) {
    if (button.startsWith('-')) folder.release(button.slice(1));
    else folder.press(button, 0);
  }
  return { cloth, folder };
}

test.each([
  ['the flap travels the way that is pressed', '', 'over E N', 'E1+ N3+'],
  ['Under tucks it', '', 'under W', 'W3-'],
  ['Half folds a cloth four or two long', '', 'half S S', 'S2+ S1+'],
  ['Half does nothing on a cloth three long', 'E1+', 'half E', ''],
  ['a cloth one long is never turned over by a fold', 'E2+ E1+', 'over E W', ''],
  ['a direction alone does nothing', '', 'E', ''],
  ['a tap waits for one direction', '', 'under -under E S', 'E1-'],
  ['a kind that was held for a fold does not wait', '', 'over E -over S', 'E1+'],
  ['of two taps, the later counts', '', 'over -over half -half E', 'E2+'],
  ['any other button ends the wait', '', 'over -over serve E', ''],
  ['of two held, the later counts', '', 'over under E -under E', 'E1- E1+'],
  ['Turn over and Undo need no direction', '', 'turnOver over S undo', 'E4+'],
])('%s', (_, before, buttons, moves) => {
  expect(pressed(before, buttons).cloth.made).toBe(moves);
});

test.each([
  ['under -under', 'under'],
  ['under', undefined],
  ['under -under E', undefined],
  ['under E -under', undefined],
  ['under -under undo', undefined],
])('after %s, what waits is %s', (buttons, kind) => {
  expect(pressed('', buttons).folder.waiting?.kind).toBe(kind);
});
