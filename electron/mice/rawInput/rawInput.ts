// Constants are from <winuser.h> and <hidusage.h>.

import { type BackEnd, BackEndError, type DeviceEvents, now } from '../backEnd.ts';
import { createDecoder, type Decoder, headerBytes, NO_HANDLE, parseRawInput } from './decode.ts';
import { identify, listMouseHandles } from './devices.ts';
import * as win32 from './win32.ts';

const HWND_MESSAGE = -3;
const HID_USAGE_PAGE_GENERIC = 0x01;
const HID_USAGE_GENERIC_MOUSE = 0x02;
const RIDEV_INPUTSINK = 0x0100;
const RIDEV_DEVNOTIFY = 0x2000;
const WM_INPUT_DEVICE_CHANGE = 0x00fe;
const WM_INPUT = 0x00ff;
const RID_INPUT = 0x10000003;
const PM_REMOVE = 0x0001;
const QS_POSTMESSAGE = 0x0008;
const QS_RAWINPUT = 0x0400;
const MWMO_INPUTAVAILABLE = 0x0004;

/** Short, because nothing else in the process runs meanwhile. */
const WAIT_MS = 1;

/** Windows: Raw Input, sent to a window that is never shown. */
export const rawInput: BackEnd = {
  name: 'rawInput',
  async start(reports) {
    const window = openWindow();
    const mice = new RawMice(reports);
    mice.refreshDevices();
    win32.timeBeginPeriod(WAIT_MS);

    // Messages are stamped only to 16 ms, so they are waited for, and timed as they arrive.
    function pump(): void {
      win32.MsgWaitForMultipleObjectsEx(
        0,
        null,
        WAIT_MS,
        QS_RAWINPUT | QS_POSTMESSAGE,
        MWMO_INPUTAVAILABLE,
      );
      const message: win32.Message = {};
      while (win32.PeekMessageW(message, window, 0, 0, PM_REMOVE)) {
        if (message.message === WM_INPUT) mice.read(message);
        if (message.message === WM_INPUT_DEVICE_CHANGE) mice.refreshDevices();
        // The window's own procedure frees the input.
        win32.DispatchMessageW(message);
      }
      setImmediate(pump);
    }
    setImmediate(pump);
  },
};

function openWindow(): number {
  const window: number = win32.CreateWindowExW(
    0,
    'Static',
    null,
    0,
    0,
    0,
    0,
    0,
    HWND_MESSAGE,
    null,
    null,
    null,
  );
  const mice = {
    usUsagePage: HID_USAGE_PAGE_GENERIC,
    usUsage: HID_USAGE_GENERIC_MOUSE,
    dwFlags: RIDEV_INPUTSINK | RIDEV_DEVNOTIFY,
    hwndTarget: window,
  };
  if (window && win32.RegisterRawInputDevices(mice, 1, win32.RAWINPUTDEVICE_BYTES)) return window;
  throw new BackEndError(
    'unsupported',
    `Windows refused Raw Input, with error ${win32.GetLastError()}.`,
  );
}

class RawMice {
  private readonly decoders = new Map<number, Decoder>();
  private readonly bytes = Buffer.alloc(64);

  constructor(private readonly reports: DeviceEvents) {}

  refreshDevices(): void {
    const handles = listMouseHandles();
    if (!handles) return;
    for (const handle of this.decoders.keys()) {
      if (handle === NO_HANDLE || handles.includes(handle)) continue;
      this.decoders.delete(handle);
      this.reports.unplugged(handle);
    }
    for (const handle of [...handles, NO_HANDLE]) this.addIfNew(handle);
  }

  read({ lParam }: win32.Message): void {
    const at = now();
    const { bytes } = this;
    const header = headerBytes(win32.POINTER_BYTES);
    if (win32.GetRawInputData(lParam, RID_INPUT, bytes, [bytes.length], header) <= 0) return;
    const mouse = parseRawInput(bytes, win32.POINTER_BYTES);
    if (!mouse) return;
    // Input may arrive before the message that its mouse was added, or after it was removed.
    if (!this.decoders.has(mouse.handle)) this.refreshDevices();
    const inputs = this.decoders.get(mouse.handle)?.(mouse, at);
    for (const input of inputs ?? []) this.reports.input(mouse.handle, input);
  }

  private addIfNew(handle: number): void {
    if (this.decoders.has(handle)) return;
    this.decoders.set(handle, createDecoder());
    this.reports.plugged(handle, identify(handle));
  }
}
