import { expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { derive, watch } from './store.ts';

test('a derived value is computed once for each change, and is never out of step', () => {
  const count = createStore(() => 1);
  const compute = vi.fn((get) => 2 * get(count));
  const double = derive(compute);
  const seen = [];
  count.subscribe((now) => seen.push([now, double.getState()]));
  double.subscribe((now, before) => seen.push(`${before} to ${now}`));
  count.setState(2);
  expect([seen, compute.mock.calls.length]).toEqual([[[2, 4], '2 to 4'], 2]);
});

test('it follows whichever stores it reads now, until it is stopped', () => {
  const [first, second] = [createStore(() => 'a'), createStore(() => 'b')];
  const chosen = createStore(() => ({ store: first }));
  const seen = [];
  const stop = watch(
    derive((get) => get(get(chosen).store)),
    (value) => seen.push(value),
  );
  chosen.setState({ store: second });
  first.setState('unread');
  second.setState('c');
  stop();
  second.setState('unheard');
  expect(seen).toEqual(['a', 'b', 'c']);
});

test('a value that counts as the same is no news, and keeps its identity', () => {
  const count = createStore(() => 1);
  const parity = derive((get) => ({ isOdd: get(count) % 2 === 1 }), shallow);
  const before = parity.getState();
  const listener = vi.fn();
  parity.subscribe(listener);
  count.setState(3);
  expect(parity.getState()).toBe(before);
  expect(listener).not.toHaveBeenCalled();
});
