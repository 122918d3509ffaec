// What the mouse reader reports. Types only, so that the renderer may know them too.

/** From 1, and never used again for another device. */
export type DeviceId = number;

export type BackEndName = 'xinput' | 'evdev' | 'rawInput' | 'ioHid';

export type MouseButton = 'left' | 'right' | 'middle';

/** Why mice cannot be told apart. */
export type MiceTrouble =
  /** Linux: the files in /dev/input may not be read. */
  | 'noDeviceAccess'
  /** macOS: the Input Monitoring permission is missing. */
  | 'noInputMonitoring'
  | 'unsupported'
  /** The reader died again and again, and was given up on. */
  | 'readerFailing';

interface FromDevice {
  readonly device: DeviceId;
  /** When it happened, in milliseconds. The reader's own clock, until the preload converts it. */
  readonly at: number;
}

export type MiceEvent =
  /** The reader has started, or started again: whatever was held down is forgotten. */
  | { readonly type: 'ready'; readonly backEnd: BackEndName }
  | { readonly type: 'trouble'; readonly trouble: MiceTrouble; readonly detail: string }
  | { readonly type: 'added'; readonly device: DeviceId; readonly name: string }
  | { readonly type: 'removed'; readonly device: DeviceId }
  | (FromDevice & {
      readonly type: 'move';
      /** In the device's own counts, east and south. */
      readonly dx: number;
      readonly dy: number;
      /** Only from an absolute device, such as a tablet: where it points, from 0 to 1. */
      readonly x?: number;
      readonly y?: number;
    })
  /** In notches, east and toward the user. A smooth wheel gives fractions. */
  | (FromDevice & { readonly type: 'wheel'; readonly dx: number; readonly dy: number })
  | (FromDevice & {
      readonly type: 'button';
      readonly button: MouseButton;
      readonly down: boolean;
    });
