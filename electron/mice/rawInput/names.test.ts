import { expect, test } from 'vitest';
import { instanceOf, propertyKey } from './names.ts';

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
