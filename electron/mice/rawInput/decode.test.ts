import { expect, test } from 'vitest';
import { createDecoder, instanceOf, parseRawInput, propertyKey } from './decode.ts';

const bytesOf = (hex) => Buffer.from(hex.replaceAll(' ', ''), 'hex');
const header = (type, handle) => `${type} 30000000 ${handle}00000000 0100000000000000`;
// usFlags, padding, usButtonFlags, usButtonData, ulRawButtons, lLastX, lLastY, ulExtraInformation
const rawMouse = ({ flags = '0000', extra = '00000000' } = {}) =>
  `${flags} 0000 0104 88ff 00000000 05000000 f9ffffff ${extra}`;

test.each([
  [8, header('00000000', '41000100')],
  [4, '00000000 28000000 41000100 01000000'],
])('RAWINPUT is read where a pointer has %i bytes', (pointerBytes, start) => {
  const mouse = parseRawInput(bytesOf(start + rawMouse()), pointerBytes);
  expect(mouse.handle).toBe(0x10041);
  expect(createDecoder()(mouse, 3)).toEqual([
    { type: 'move', at: 3, dx: 5, dy: -7 },
    { type: 'wheel', at: 3, dx: 0, dy: 1 },
    { type: 'button', at: 3, button: 'left', down: true },
  ]);
});

test('keyboards and touches are not read, but a touchpad without a handle is', () => {
  const parse = (hex) => parseRawInput(bytesOf(hex), 8);
  expect(parse(header('01000000', '41000100') + rawMouse())).toBeNull();
  expect(parse(header('00000000', '41000100') + rawMouse({ extra: '825751ff' }))).toBeNull();
  expect(parse(header('00000000', '00000000') + rawMouse({ flags: '0100' }))).toBeNull();
  expect(parse(header('00000000', '00000000') + rawMouse())).toMatchObject({ handle: 0, x: 5 });
});

test('an absolute device spans 0 to 65,535, and a wheel may tilt', () => {
  const decode = createDecoder();
  decode({ isAbsolute: true, x: 65000, y: 35, buttonFlags: 0 }, 1);
  expect(decode({ isAbsolute: true, x: 65535, y: 0, buttonFlags: 0x0820, wheel: 60 }, 2)).toEqual([
    { type: 'move', at: 2, dx: 535, dy: -35, x: 1, y: 0 },
    { type: 'wheel', at: 2, dx: 0.5, dy: 0 },
    { type: 'button', at: 2, button: 'middle', down: false },
  ]);
});

test('a property key is laid out as DEVPROPKEY is', () => {
  expect(propertyKey('8c7ed206-3f8a-4827-b3ab-ae9e1faefc6c', 2).toString('hex')).toBe(
    '06d27e8c8a3f2748b3abae9e1faefc6c02000000',
  );
});

test('an interface’s path names its device', () => {
  const path = String.raw`\\?\HID#VID_046D&PID_C52B&MI_01&Col01#8&2f&0&0000#{378de44c-56ef-11d1-bc8c-00a0c91405dd}`;
  expect(instanceOf(path)).toBe(String.raw`HID\VID_046D&PID_C52B&MI_01&Col01\8&2f&0&0000`);
  expect(instanceOf(String.raw`\\?\WINE_MOUSE`)).toBe('');
});
