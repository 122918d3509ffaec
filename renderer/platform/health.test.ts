import { expect, test, vi } from 'vitest';
import { HealthCheck } from './health.ts';

function started() {
  const gpu = { isLost: false, isDone: true };
  const health = new HealthCheck(() => {});
  health.watchPicture({
    SIGNALED: 1,
    canvas: new EventTarget(),
    isContextLost: () => gpu.isLost,
    getSyncParameter: () => Number(gpu.isDone),
    fenceSync: () => ({}),
    deleteSync: () => {},
    flush: () => {},
  });
  expect(health.report(false)).toBe('starting');
  health.noteStarted();
  expect(health.report(false)).toBe('well');
  return { health, gpu };
}

test('the report follows the picture, unless the page is hidden', () => {
  const { health, gpu } = started();
  gpu.isDone = false;
  expect(health.report(false)).toBe('waitingForGpu');
  gpu.isLost = true;
  expect([health.report(false), health.report(true)]).toEqual(['withoutPicture', 'well']);
});

test('a page without WebGL is never well, not even while hidden', () => {
  const health = new HealthCheck(() => {});
  expect(health.report(true)).toBe('starting');
  health.watchPicture(null);
  expect(health.report(true)).toBe('withoutPicture');
});

test('an error is reported once, but one that stops the start is for good', () => {
  const { health } = started();
  health.noteError();
  expect([health.report(false), health.report(false)]).toEqual(['erring', 'well']);

  const starting = new HealthCheck(() => {});
  starting.noteError();
  expect(starting.report(false)).toBe('broken');
});

test('a breakdown is reported at once, and is not undone by a late first frame', () => {
  const onNews = vi.fn();
  const health = new HealthCheck(onNews);
  health.noteBroken();
  expect(onNews).toHaveBeenCalledOnce();
  health.noteStarted();
  expect(health.report(true)).toBe('broken');
});
