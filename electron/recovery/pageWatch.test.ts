import { describe, expect, test } from 'vitest';
import { HEALTHY_MS } from './backoff.ts';
import { PageWatch, RELOAD_DELAYS_MS } from './pageWatch.ts';
import { PATIENCE_AT_START_MS, PATIENCE_MS, TICK_MS } from './patience.ts';

const IDLE = { own: 0, gpu: 0, spare: 2 };
const LOOPING = { own: 1, gpu: 0, spare: 1 };

function watched({ hasStarted = true } = {}) {
  const world = { time: 0, load: IDLE, isHidden: false, deeds: [], delays: [], warnings: [] };
  const watch = new PageWatch({
    now: () => world.time,
    after: (ms, callback) => {
      world.delays.push(ms);
      world.endDelay = callback;
    },
    load: () => world.load,
    isHidden: () => world.isHidden,
    killPage: () => world.deeds.push('killPage') > 0,
    killGpu: () => world.deeds.push('killGpu'),
    reload: () => world.deeds.push('reload'),
    restartApp: () => world.deeds.push('restartApp'),
    warn: (message) => world.warnings.push(message),
  });
  const tick = (health) => {
    if (health) watch.hear(health);
    world.time += TICK_MS;
    watch.tick();
  };
  const pass = (ms, health) => {
    for (let passed = 0; passed < ms; passed += TICK_MS) tick(health);
  };
  /** How long the watch puts up with this report, or with none. */
  const patienceWith = (health) => {
    const count = () => world.deeds.length + world.delays.length;
    const [from, before] = [world.time, count()];
    while (count() === before && world.time - from < 600_000) tick(health);
    return world.time - from;
  };
  const crash = () => {
    watch.notePageGone('crashed');
    world.endDelay();
    watch.beginLoading();
  };
  if (hasStarted) watch.hear('well');
  return { watch, world, pass, patienceWith, crash };
}

describe('the watch acts on', () => {
  test('a page in a loop, and reloads it once it is gone', () => {
    const { watch, world, patienceWith } = watched();
    world.load = LOOPING;
    expect(patienceWith()).toBe(PATIENCE_MS);
    watch.notePageGone('killed');
    world.endDelay();
    expect(world.deeds).toEqual(['killPage', 'reload']);
    expect(world.warnings).toEqual(['The page hung. Reloading it in 0 ms.']);
  });

  test('a page in a loop whose animations keep the GPU process busier still', () => {
    const { world, patienceWith } = watched();
    world.load = { own: 1, gpu: 1.5, spare: 0 };
    expect(patienceWith()).toBeLessThanOrEqual(PATIENCE_MS + TICK_MS);
  });

  test('a page that stands still, even on a busy machine, and ends the GPU process with it', () => {
    const { world, patienceWith } = watched();
    world.load = { ...IDLE, spare: 0 };
    expect(patienceWith()).toBeLessThanOrEqual(PATIENCE_MS);
    expect(world.deeds).toEqual(['killGpu', 'killPage']);
  });

  test('a hung GPU process, and leaves the page be', () => {
    const { world, patienceWith } = watched();
    expect([patienceWith('waitingForGpu'), world.deeds]).toEqual([PATIENCE_MS, ['killGpu']]);
  });

  test.each([
    ['broken', TICK_MS],
    ['erring', PATIENCE_MS],
    ['withoutPicture', PATIENCE_MS],
  ])('a page that stays %s', (health, patience) => {
    const { world, patienceWith } = watched();
    expect([patienceWith(health), world.delays]).toEqual([patience, [0]]);
  });

  test('a page that has loaded without its script', () => {
    const { watch, world, patienceWith } = watched({ hasStarted: false });
    watch.endLoading();
    expect([patienceWith(), world.delays]).toEqual([PATIENCE_MS, [0]]);
  });

  test('a picture that stays away while the GPU process crashes on and on', () => {
    const { watch, world, pass } = watched();
    for (let crashes = 0; crashes < 5; crashes++) {
      watch.noteGpuGone();
      pass(TICK_MS, 'withoutPicture');
    }
    expect(world.delays).toEqual([0]);
  });
});

describe('the watch is not fooled by', () => {
  test.each([undefined, 'starting'])('a slow start (%s)', (health) => {
    const { world, patienceWith } = watched({ hasStarted: false });
    world.load = LOOPING;
    expect(patienceWith(health)).toBe(PATIENCE_AT_START_MS);
  });

  test('the last words of a page that is being replaced', () => {
    const { watch, world } = watched();
    watch.hear('broken');
    world.endDelay();
    watch.hear('broken');
    expect(world.delays).toEqual([0]);
  });

  test('a stray error, or a picture that comes back', () => {
    const { world, pass } = watched();
    for (const health of ['erring', 'withoutPicture', 'waitingForGpu']) {
      pass(PATIENCE_MS - 2 * TICK_MS, health);
      pass(TICK_MS, 'well');
    }
    expect([world.deeds, world.delays]).toEqual([[], []]);
  });

  test.each([
    ['a busy machine', { load: { own: 0.1, gpu: 0, spare: 0 } }],
    ['a GPU process at work', { load: { own: 0, gpu: 1, spare: 3 } }],
    ['a hidden window', { isHidden: true }],
  ])('%s, though it does not wait for ever', (_, circumstances) => {
    const { world, patienceWith } = watched();
    Object.assign(world, circumstances);
    expect(patienceWith()).toSatisfy((ms) => ms > 15_000 && ms <= 20_000);
  });

  test.each([3_600_000, -3_600_000])('sleep, or a clock that is put by %i ms', (jump) => {
    const { world, pass, patienceWith } = watched();
    pass(PATIENCE_MS - TICK_MS);
    world.time += jump;
    expect(patienceWith()).toBeGreaterThan(2 * PATIENCE_MS);
  });
});

test('repeats are met ever more slowly and patiently, until the page has been well for a while', () => {
  const { world, pass, crash, patienceWith } = watched();
  for (let crashes = 0; crashes < 8; crashes++) {
    crash();
    pass(1000, 'well');
  }
  expect(world.delays).toEqual([...RELOAD_DELAYS_MS, RELOAD_DELAYS_MS.at(-1)]);
  expect(patienceWith()).toBeGreaterThan(RELOAD_DELAYS_MS.at(-1));
  pass(HEALTHY_MS + TICK_MS, 'well');
  crash();
  expect(world.delays.at(-1)).toBe(0);
});

test.each([
  [true, 'restartApp'],
  [false, 'reload'],
])('after reloads in vain, the app is restarted only if it has worked (%s)', (hasStarted, deed) => {
  const { world, crash } = watched({ hasStarted });
  for (let crashes = 0; crashes < 5; crashes++) crash();
  expect(world.deeds.slice(0, 5)).toEqual(['reload', 'reload', 'reload', 'reload', deed]);
});
