// How Windows names devices and their properties.

/** A GUID as it lies in memory: its first three groups are little-endian numbers. */
export function guidBytes(text: string): Buffer {
  const groups = text.split('-').map((group) => Buffer.from(group, 'hex'));
  return Buffer.concat(groups.map((group, index) => (index < 3 ? group.reverse() : group)));
}

/** A DEVPROPKEY of <devpropdef.h>: a GUID and a ULONG. */
export function propertyKey(guid: string, id: number): Buffer {
  const key = Buffer.concat([guidBytes(guid)], 20);
  key.writeUInt32LE(id, 16);
  return key;
}

/** `\\?\HID#VID_1&PID_2#7&3#{class}` is an interface of the device `HID\VID_1&PID_2\7&3`. */
export function instanceOf(interfacePath: string): string {
  return /^\\[\\?]\?\\(.+)#\{/.exec(interfacePath)?.[1].replaceAll('#', '\\') ?? '';
}
