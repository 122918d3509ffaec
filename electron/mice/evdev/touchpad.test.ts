import { expect, test } from 'vitest';
import { EvdevDecoder } from './decoder.ts';

// The numbers are written out as <linux/input-event-codes.h> has them.
const [SYN, KEY, ABS] = [0, 1, 3];
const COUNTING_KEYS = [0x145, 0x14d, 0x14e, 0x14f];

/**
 * A pad of 100 by 70 mm, at 10 counts a millimetre. Each call is one report, 10 ms after the last:
 * the fingers' places in millimetres, by slot. Like the kernel, it sends only what has changed.
 */
function touchpad({ isClickpad = true, hasSlots = true, countsPerMm = 10 } = {}) {
  const axis = (axis) => ({ min: 0, max: axis === 0 ? 1000 : 700, value: 0, countsPerMm });
  const decoder = new EvdevDecoder(
    { kind: 'touchpad', isClickpad, hasRelativeAxis: () => false },
    { axis, isDown: () => false },
  );
  const sent = new Map();
  let at = 0;
  return (fingers, { isPressed = false, afterMs = 10, isUnplugged, isAfterLoss } = {}) => {
    const records = isAfterLoss ? [[SYN, 3, 0]] : [];
    const send = (type, code, value, slot) => {
      if ((sent.get(`${type} ${code} ${slot}`) ?? (code === 0x39 ? -1 : 0)) === value) return;
      sent.set(`${type} ${code} ${slot}`, value);
      if (slot !== undefined) send(ABS, 0x2f, slot);
      records.push([type, code, value]);
    };
    for (const slot of hasSlots ? [0, 1] : []) {
      send(ABS, 0x39, fingers[slot] ? slot : -1, slot);
      for (const [index, mm] of fingers[slot]?.entries() ?? [])
        send(ABS, 0x35 + index, 10 * mm, slot);
    }
    const down = fingers.filter(Boolean);
    send(KEY, 0x110, Number(isPressed));
    send(KEY, 0x14a, Number(down.length > 0));
    for (const [index, key] of COUNTING_KEYS.entries())
      send(KEY, key, Number(down.length === index + 1));
    for (const [index, mm] of down[0]?.entries() ?? []) send(ABS, index, 10 * mm);
    records.push([SYN, 0, isUnplugged ? 1 : 0]);
    at += afterMs;
    return records
      .flatMap(([type, code, value]) => decoder.take({ at, type, code, value }))
      .map(({ type, button, down, dx, dy }) =>
        type === 'button' ? `${button} ${down ? 'down' : 'up'}` : `${type} ${dx} ${dy}`,
      );
  };
}

const [INDEX, MIDDLE, RING] = [40, 55, 70].map((x) => [x, 20]);
const THUMB = [30, 66];
const CORNER = [90, 66];
const PRESSED = { isPressed: true };
const lower = ([x, y], mm) => [x, y + mm];

test.each([
  ['one finger', [INDEX], 'left'],
  ['two fingers', [INDEX, MIDDLE], 'right'],
  ['three fingers', [INDEX, MIDDLE, RING], 'middle'],
  ['a finger in the bottom right corner', [CORNER], 'right'],
  ['a finger in the bottom left corner', [THUMB], 'left'],
  ['a finger just above the corner', [lower(CORNER, -8)], 'left'],
  ['a thumb, while a finger points', [INDEX, THUMB], 'left'],
  ['a thumb in the corner, while a finger points', [INDEX, CORNER], 'right'],
])('a clickpad pressed with %s gives one click', (_, fingers, button) => {
  const pad = touchpad();
  expect([pad(fingers), pad(fingers, PRESSED), pad(fingers), pad([])]).toEqual([
    [],
    [`${button} down`],
    [`${button} up`],
    [],
  ]);
});

test('a press ends as the button that it began as, and any finger drags', () => {
  const pad = touchpad();
  expect(pad([INDEX, MIDDLE], PRESSED)).toEqual(['right down']);
  expect(pad([INDEX, lower(MIDDLE, 5)], PRESSED)).toEqual(['move 0 50']);
  expect(pad([null, lower(MIDDLE, 5)], PRESSED)).toEqual([]);
  expect(pad([])).toEqual(['right up']);
});

test('a real left button is the left one, wherever the fingers lie', () => {
  expect(touchpad({ isClickpad: false })([CORNER, INDEX], PRESSED)).toEqual(['left down']);
});

test.each([{}, { hasSlots: false }, { countsPerMm: 0 }])('taps click, on a pad with %j', (kind) => {
  const pad = touchpad(kind);
  const clicksOf = (...reports) =>
    reports.flatMap((fingers) => pad(fingers, { afterMs: 60 })).filter((it) => !/move/.test(it));
  expect(clicksOf([INDEX], [lower(INDEX, 1)], [])).toEqual(['left down', 'left up']);
  expect(clicksOf([INDEX], [INDEX, MIDDLE], [lower(INDEX, 1), MIDDLE], [null, MIDDLE], [])).toEqual(
    ['right down', 'right up'],
  );
  expect(clicksOf([INDEX, MIDDLE, RING], [])).toEqual(['middle down', 'middle up']);
  expect(clicksOf([INDEX], [lower(INDEX, 3)], [INDEX], [])).toEqual([]);
});

test.each([
  ['lasts too long', { afterMs: 250 }],
  ['is ended by unplugging', { isUnplugged: true }],
  ['has lost records', { isAfterLoss: true }],
])('a touch that %s is no tap', (_, ending) => {
  const pad = touchpad();
  expect([...pad([INDEX]), ...pad([], ending), ...pad([])]).toEqual([]);
});

test.each([true, false])('two fingers turn the wheel, and move nothing (slots: %s)', (hasSlots) => {
  const pad = touchpad({ hasSlots });
  const slide = (mm) => pad([lower(INDEX, mm), lower(MIDDLE, mm)]);
  expect([slide(0), slide(5), slide(15), slide(10), pad([])]).toEqual([
    [],
    ['wheel 0 0.5'],
    ['wheel 0 1'],
    ['wheel 0 -0.5'],
    [],
  ]);
});

test('a finger points while a thumb rests, and the cursor does not leap between them', () => {
  const pad = touchpad();
  const moved = lower(INDEX, 4);
  expect([pad([THUMB]), pad([THUMB, INDEX]), pad([THUMB, moved]), pad([null, moved])]).toEqual([
    [],
    [],
    ['move 0 40'],
    [],
  ]);
});
