import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Door } from './door.ts';

const kiosk = vi.hoisted(() => ({ stage: 'attract', seated: [], holds: 0 }));

vi.mock('../kiosk/stage.ts', () => ({
  isWaitingForVisitors: () => kiosk.stage === 'attract',
  useStage: { getState: () => kiosk },
}));
vi.mock('../lobby.ts', () => ({ openLobby: () => Object.assign(kiosk, { stage: 'visit' }) }));
vi.mock('./whereabouts.ts', () => ({ offerSeat: (device) => kiosk.seated.push(device) }));
vi.mock('../../platform/mice.ts', () => ({
  systemPointer: { isHeld: () => false, hold: () => kiosk.holds++ },
}));
vi.mock('../viewport.ts', () => ({ useViewport: { getState: () => ({ width: 9, height: 9 }) } }));
vi.mock('../kiosk/operator.ts', () => ({}));
vi.mock('../kiosk/doorLanguage.ts', () => ({}));

beforeEach(() => {
  Object.assign(kiosk, { stage: 'attract', seated: [], holds: 0 });
  vi.useFakeTimers({ toFake: ['performance'] });
  vi.stubGlobal('document', { querySelector: () => null });
});
afterEach(() => vi.useRealTimers());

function click(door, device, at) {
  for (const type of ['down', 'up']) door.take({ device, type, at });
}

test.each([
  ['systemMouse', 'mouse-1'],
  ['mouse-1', 'systemMouse'],
])(
  'a click heard from %s, and on a busy page much later from %s, is one click',
  (first, second) => {
    const door = new Door();
    click(door, first, 0);
    vi.advanceTimersByTime(2000);
    click(door, second, 1);
    // Only the system's own report of it allows the page to take the pointer.
    expect(kiosk).toEqual({ stage: 'visit', seated: ['mouse-1'], holds: 2 });
  },
);

test('a click that is really made later is the lobby’s business', () => {
  const door = new Door();
  click(door, 'systemMouse', 0);
  click(door, 'mouse-1', 2000);
  expect(kiosk.seated).toEqual([]);
});
