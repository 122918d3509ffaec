/**
 * Something that a person plays with. `systemMouse` is the system's own pointer, which all mice
 * move together; a `mouse-…` is one of them, told apart. All fingers are the one `touch`.
 */
export type Device = 'systemMouse' | 'touch' | 'keyboard' | `mouse-${number}` | `pad-${number}`;

export type DeviceKind = 'systemMouse' | 'touch' | 'keyboard' | 'mouse' | 'pad';

export function kindOf(device: Device): DeviceKind {
  return device.split('-')[0] as DeviceKind;
}
