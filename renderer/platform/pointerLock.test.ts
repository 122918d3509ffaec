import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PagePointerLock } from './pointerLock.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Like Chromium, it wants a gesture for each request, and refuses for 1,250 ms after Esc. */
async function heldInChromium() {
  const page = Object.assign(new EventTarget(), { pointerLockElement: null });
  const lockTo = (element) => {
    if (page.pointerLockElement === element) return;
    page.pointerLockElement = element;
    page.dispatchEvent(new Event('pointerlockchange'));
  };
  const state = { escapedAt: -Infinity, hasGesture: false };
  const requestPointerLock = async () => {
    const isAllowed = state.hasGesture && Date.now() - state.escapedAt >= 1250;
    state.hasGesture = false;
    if (!isAllowed) throw new Error('Refused');
    lockTo(page.body);
  };
  Object.assign(page, { body: { requestPointerLock }, exitPointerLock: () => lockTo(null) });
  vi.stubGlobal('document', page);
  const lock = new PagePointerLock({
    call: async (name) => Object.assign(state, { hasGesture: name === 'allowPointerLock' }),
  });
  await lock.hold();
  const pressEscape = () => {
    state.escapedAt = Date.now();
    lockTo(null);
  };
  return { lock, pressEscape };
}

test.each([0, 600, 1249])(
  'asked for %i ms after Esc, the pointer is taken as soon as it may be',
  async (ms) => {
    const { lock, pressEscape } = await heldInChromium();
    pressEscape();
    await vi.advanceTimersByTimeAsync(ms);
    const wasHeld = lock.hold().then(() => lock.isHeld());
    await vi.advanceTimersByTimeAsync(1400 - ms);
    expect([lock.isHeld(), await wasHeld]).toEqual([true, true]);
  },
);

test('later, and after the game itself has freed it, it is taken at once', async () => {
  const { lock, pressEscape } = await heldInChromium();
  pressEscape();
  await vi.advanceTimersByTimeAsync(1250);
  for (let time = 0; time < 2; time++) {
    void lock.hold();
    await vi.advanceTimersByTimeAsync(0);
    expect(lock.isHeld()).toBe(true);
    lock.free();
  }
});

test('it is not taken if the game has let go of it during the wait', async () => {
  const { lock, pressEscape } = await heldInChromium();
  pressEscape();
  void lock.hold();
  await vi.advanceTimersByTimeAsync(500);
  lock.free();
  await vi.advanceTimersByTimeAsync(5000);
  expect(lock.isHeld()).toBe(false);
});
