import { expect, test, vi } from 'vitest';
import { ButtonPlayer } from './buttons.ts';
import { LatePresses } from './latePresses.ts';
import { FakePage } from './testing/fakePage.ts';
import { TestCloth } from './testing/testCloth.ts';

const CONFIRM = { keyboard: 'serve', 'pad-0': 'over' };

/** A player in the middle of a round. */
function inRound(device = 'keyboard') {
  const page = new FakePage(vi).show('Undo', 'Flatten');
  page.focused = null;
  const cloth = new TestCloth();
  const acts = vi.spyOn(cloth, 'act').mockImplementation(() => {});
  const latePresses = new LatePresses();
  let [now, isRoundOn] = [0, true];
  const player = new ButtonPlayer(
    device,
    CONFIRM[device],
    { get: () => page.focused, set: (focused) => Object.assign(page, { focused }) },
    {
      controller: () => (isRoundOn ? cloth : undefined),
      turns: () => 0,
      isRoundOn: () => isRoundOn,
      showTap: () => {},
      latePresses,
    },
  );
  const EVENTS = {
    /** Somebody else takes the last token. */
    END: () => {
      EVENTS.DONE();
      latePresses.noteRoundEnd(now, () => true);
    },
    /** The player's own serve has ended the round. */
    DONE: () => {
      isRoundOn = false;
      page.show('Next', 'Review', 'Leave');
      latePresses.noteRoundEnd(now, () => false);
    },
    OTHER: () => page.show('Other'),
    TAB: () => {
      page.focused = page.controls[page.controls.indexOf(page.focused) + 1];
      player.noteMovedOn();
    },
  };
  /** A number waits so many ms. A button is tapped, or with + only pressed and with - only let go. */
  const play = (script) => {
    for (const word of script.split(' ')) {
      const button = word.replace(/^[+-]/, '');
      if (word in EVENTS) EVENTS[word]();
      else if (/^\d/.test(word)) now += Number(word);
      else {
        if (word[0] !== '-') player.press(button, now);
        if (word[0] !== '+') player.release(button, now);
      }
    }
    return [...acts.mock.calls.map(([{ type }]) => type), ...page.pressed].join(' ');
  };
  return play;
}

// biome-ignore format: a table
test.each([
  ['a serve just too late presses nothing', 'over E END 900 serve', 'move'],
  ['nor does a whole fold and its serve', 'END 300 over 800 E 800 serve', ''],
  ['nor a fold that the end cut in two', 'over END 1400 E 1400 serve', ''],
  ['nor one begun long after, with the eyes on the keys', 'END 5000 over 500 E 500 serve', ''],
  ['nor several with the key held', 'END 300 +over 900 E 900 E 900 E -over 900 serve', ''],
  ['the Enter after that is for the screen', 'END 300 over 500 E 500 serve 300 serve', 'Next'],
  ['a player who has seen the end waits only a second', 'END 1000 serve', 'Next'],
  ['arrows alone walk the menu then', 'END 1000 E serve', 'Review'],
  ['a fold’s key does not hold up somebody who is in the menu', 'END 1000 E under E serve', 'Leave'],
  ['a double Enter serves, and presses nothing', 'serve DONE 200 serve', 'serve'],
  ['a second Enter, a little later, goes on', 'serve DONE 500 serve', 'serve Next'],
  ['a double press does not fall through to the next screen', 'DONE serve OTHER 300 press', 'Next'],
  ['a slower second press does', 'DONE serve OTHER 500 serve', 'Next Other'],
  ['one control can be pressed as fast as one likes', 'DONE serve 100 serve', 'Next Next'],
  ['so can one that was walked to', 'DONE serve E serve TAB serve', 'Next Review Leave'],
  ['an arrow that comes up late does not spoil a press', 'DONE +E +serve -E -serve', 'Review'],
  ['an Enter that went down in the round presses nothing', '+serve DONE 900 -serve', 'serve'],
  ['Enter on a focused Undo undoes, and does not serve', 'over E TAB serve', 'move Undo'],
  ['so does the space bar, which never serves', 'press TAB press', 'Undo'],
  ['after another fold, Enter serves again', 'TAB over E serve', 'move serve'],
])('with a keyboard, %s', (_, script, done) => {
  expect(inRound()(script)).toBe(done);
});

// biome-ignore format: a table
test.each([
  ['a fold over just too late presses nothing', 'END 800 over 300 E 900 over 300 E', ''],
  ['the same button presses a control a second later', 'END 1000 over', 'Next'],
  ['it goes on at once after its own serve', 'serve DONE over', 'serve Next'],
  ['a stick that springs back does not spoil a press', 'DONE +E +over -E -over', 'Review'],
  ['another face button does not block the menu', 'DONE 10 E under W over', 'Next'],
])('with a pad, %s', (_, script, done) => {
  expect(inRound('pad-0')(script)).toBe(done);
});
