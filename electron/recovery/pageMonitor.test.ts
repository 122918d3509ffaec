import { describe, expect, test } from 'vitest';
import { PageMonitor, RELOAD_DELAYS_MS } from './pageMonitor.ts';
import { HANG_AT_START_MS, HANG_MS, HEALTHY_MS, TICK_MS } from './timers.ts';

const IDLE = { own: 0, gpu: 0, spare: 2 };
const LOOPING = { own: 1, gpu: 0, spare: 1 };

function monitored({ hasStarted = true } = {}) {
  const world = { time: 0, load: IDLE, isHidden: false, actions: [], delays: [], warnings: [] };
  const monitor = new PageMonitor({
    now: () => world.time,
    after: (ms, callback) => {
      world.delays.push(ms);
      world.endDelay = callback;
    },
    cpuLoad: () => world.load,
    isHidden: () => world.isHidden,
    killPage: () => world.actions.push('killPage') > 0,
    killGpu: () => world.actions.push('killGpu'),
    reload: () => world.actions.push('reload'),
    restartApp: () => world.actions.push('restartApp'),
    warn: (message) => world.warnings.push(message),
  });
  const tick = (health) => {
    if (health) monitor.noteHeartbeat(health);
    world.time += TICK_MS;
    monitor.tick();
  };
  const pass = (ms, health) => {
    for (let passed = 0; passed < ms; passed += TICK_MS) tick(health);
  };
  /** How long the monitor waits before it acts on this health report, or on silence. */
  const timeUntilAction = (health) => {
    const count = () => world.actions.length + world.delays.length;
    const [from, before] = [world.time, count()];
    while (count() === before && world.time - from < 600_000) tick(health);
    return world.time - from;
  };
  const crash = () => {
    monitor.notePageGone('crashed');
    world.endDelay();
    monitor.beginLoading();
  };
  if (hasStarted) monitor.noteHeartbeat('well');
  return { monitor, world, pass, timeUntilAction, crash };
}

describe('the monitor acts on', () => {
  test('a page in a loop, and reloads it once it is gone', () => {
    const { monitor, world, timeUntilAction } = monitored();
    world.load = LOOPING;
    expect(timeUntilAction()).toBe(HANG_MS);
    monitor.notePageGone('killed');
    world.endDelay();
    expect(world.actions).toEqual(['killPage', 'reload']);
    expect(world.warnings).toEqual(['The page hung. Reloading it in 0 ms.']);
  });

  test('a page in a loop whose animations keep the GPU process busier still', () => {
    const { world, timeUntilAction } = monitored();
    world.load = { own: 1, gpu: 1.5, spare: 0 };
    expect(timeUntilAction()).toBeLessThanOrEqual(HANG_MS + TICK_MS);
  });

  test('a page that stands still, even on a busy machine, and ends the GPU process with it', () => {
    const { world, timeUntilAction } = monitored();
    world.load = { ...IDLE, spare: 0 };
    expect(timeUntilAction()).toBeLessThanOrEqual(HANG_MS);
    expect(world.actions).toEqual(['killGpu', 'killPage']);
  });

  test('a hung GPU process, and leaves the page be', () => {
    const { world, timeUntilAction } = monitored();
    expect([timeUntilAction('waitingForGpu'), world.actions]).toEqual([HANG_MS, ['killGpu']]);
  });

  test.each([
    ['broken', TICK_MS],
    ['erring', HANG_MS],
    ['withoutPicture', HANG_MS],
  ])('a page that stays %s', (health, limitMs) => {
    const { world, timeUntilAction } = monitored();
    expect([timeUntilAction(health), world.delays]).toEqual([limitMs, [0]]);
  });

  test('a page that has loaded without its script', () => {
    const { monitor, world, timeUntilAction } = monitored({ hasStarted: false });
    monitor.endLoading();
    expect([timeUntilAction(), world.delays]).toEqual([HANG_MS, [0]]);
  });

  test('a picture that stays away while the GPU process crashes on and on', () => {
    const { monitor, world, pass } = monitored();
    for (let crashes = 0; crashes < 5; crashes++) {
      monitor.noteGpuGone();
      pass(TICK_MS, 'withoutPicture');
    }
    expect(world.delays).toEqual([0]);
  });
});

describe('the monitor is not fooled by', () => {
  test.each([undefined, 'starting'])('a slow start (%s)', (health) => {
    const { world, timeUntilAction } = monitored({ hasStarted: false });
    world.load = LOOPING;
    expect(timeUntilAction(health)).toBe(HANG_AT_START_MS);
  });

  test('the last heartbeat of a page that is being replaced', () => {
    const { monitor, world } = monitored();
    monitor.noteHeartbeat('broken');
    world.endDelay();
    monitor.noteHeartbeat('broken');
    expect(world.delays).toEqual([0]);
  });

  test('a stray error, or a picture that comes back', () => {
    const { world, pass } = monitored();
    for (const health of ['erring', 'withoutPicture', 'waitingForGpu']) {
      pass(HANG_MS - 2 * TICK_MS, health);
      pass(TICK_MS, 'well');
    }
    expect([world.actions, world.delays]).toEqual([[], []]);
  });

  test.each([
    ['a busy machine', { load: { own: 0.1, gpu: 0, spare: 0 } }],
    ['a GPU process at work', { load: { own: 0, gpu: 1, spare: 3 } }],
    ['a hidden window', { isHidden: true }],
  ])('%s, though it does not wait for ever', (_, circumstances) => {
    const { world, timeUntilAction } = monitored();
    Object.assign(world, circumstances);
    expect(timeUntilAction()).toSatisfy((ms) => ms > 15_000 && ms <= 20_000);
  });

  test.each([3_600_000, -3_600_000])('sleep, or a clock that is put by %i ms', (jump) => {
    const { world, pass, timeUntilAction } = monitored();
    pass(HANG_MS - TICK_MS);
    world.time += jump;
    expect(timeUntilAction()).toBeGreaterThan(2 * HANG_MS);
  });
});

test('repeated failures lengthen the delays and limits, until the page has been well for a while', () => {
  const { world, pass, crash, timeUntilAction } = monitored();
  for (let crashes = 0; crashes < 8; crashes++) {
    crash();
    pass(1000, 'well');
  }
  expect(world.delays).toEqual([...RELOAD_DELAYS_MS, RELOAD_DELAYS_MS.at(-1)]);
  expect(timeUntilAction()).toBeGreaterThan(RELOAD_DELAYS_MS.at(-1));
  pass(HEALTHY_MS + TICK_MS, 'well');
  crash();
  expect(world.delays.at(-1)).toBe(0);
});

test.each([
  [true, 'restartApp'],
  [false, 'reload'],
])(
  'after failed reloads, the app is restarted only if it has worked (%s)',
  (hasStarted, action) => {
    const { world, crash } = monitored({ hasStarted });
    for (let crashes = 0; crashes < 5; crashes++) crash();
    expect(world.actions.slice(0, 5)).toEqual(['reload', 'reload', 'reload', 'reload', action]);
  },
);
