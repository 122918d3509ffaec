import { expect, test } from 'vitest';
import { ANY_DEVICE, MENU } from '../input/policy.ts';
import { ActivityStack } from './stack.ts';

function stackWith(...names) {
  const stack = new ActivityStack();
  const calls = [];
  const make = (name) => ({
    name,
    isDialog: name.endsWith('dialog'),
    input: ANY_DEVICE,
    onShown: () => calls.push(`${name} shown`),
    dispose: () => calls.push(`${name} disposed`),
  });
  for (const name of names) stack.open(make(name));
  calls.length = 0;
  return { stack, calls, make, namesNow: () => stack.all.map(({ name }) => name) };
}

test('leaving disposes of all that lay above, from the top, and shows what lay beneath', () => {
  const { stack, calls } = stackWith('title', 'match', 'pause dialog');
  const match = stack.all[1];
  stack.leave(match);
  stack.leave(match);
  expect(calls).toEqual(['pause dialog disposed', 'match disposed', 'title shown']);
});

test('a screen is not shown anew when a dialog closes, nor on the way to the next', () => {
  const { stack, calls, make } = stackWith('title', 'match', 'help dialog');
  stack.leave(stack.top);
  stack.leave(stack.top, make('rematch'));
  expect(calls).toEqual(['help dialog disposed', 'match disposed', 'rematch shown']);
});

test('a second press while the code loads opens nothing more', async () => {
  const { stack, make, namesNow } = stackWith('title');
  const open = () => stack.openWhenLoaded(Promise.resolve('practice'), make);
  await Promise.all([open(), open()]);
  expect(namesNow()).toEqual(['title', 'practice']);
});

test('only the top activity’s controls can be pressed, however late the screen changes', () => {
  const { stack, make } = stackWith('title');
  const policy = stack.policyOf(stack.top);
  expect(policy.allows('pad-0', MENU)).toBe(true);
  stack.open(make('match'));
  expect(policy.allows('pad-1', MENU)).toBe(false);
});
