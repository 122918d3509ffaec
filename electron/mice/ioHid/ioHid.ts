import { type BackEnd, BackEndError, type DeviceEvents, type Mouse, now } from '../backEnd.ts';
import {
  CFRunLoopGetCurrent,
  cfCriteria,
  cfString,
  type Ref,
  runPendingCallbacks,
  textOf,
} from './coreFoundation.ts';
import { HidDecoder, type HidValue, type MachClock, PAGE, USAGE } from './decode.ts';
import * as ioKit from './ioKit.ts';

const REQUEST_LISTEN_EVENT = 1;
const RETURN_NOT_PERMITTED = 0xe00002e2;
/** Values carry their own times, so this adds a little delay and no error. */
const POLL_MS = 1;

const DEVICES = [USAGE.mouse, USAGE.pointer].map((usage) => ({
  DeviceUsagePage: PAGE.genericDesktop,
  DeviceUsage: usage,
}));
/** Some mice are keyboards too, and their keys are not asked for. */
const ELEMENTS: readonly Record<string, number>[] = [
  ...[USAGE.x, USAGE.y, USAGE.wheel].map((usage) => ({
    UsagePage: PAGE.genericDesktop,
    Usage: usage,
  })),
  { UsagePage: PAGE.consumer, Usage: USAGE.pan },
  { UsagePage: PAGE.button },
];

/** macOS: IOHIDManager. */
export const ioHid: BackEnd = {
  name: 'ioHid',
  async start(reports) {
    const denied = new BackEndError(
      'noInputMonitoring',
      'The Input Monitoring permission is missing.',
    );
    // The first time, this makes macOS ask the player.
    if (!ioKit.IOHIDRequestAccess(REQUEST_LISTEN_EVENT)) throw denied;

    const mice = new HidMice(reports);
    const manager: Ref = ioKit.IOHIDManagerCreate(null, 0);
    // A mode of our own, so that running it runs nothing else.
    const mode = cfString('CreaseCafeMice');
    ioKit.IOHIDManagerSetDeviceMatchingMultiple(manager, cfCriteria(DEVICES));
    ioKit.IOHIDManagerSetInputValueMatchingMultiple(manager, cfCriteria(ELEMENTS));
    ioKit.registerCallback(manager, 'DeviceMatching', (device) => mice.add(device));
    ioKit.registerCallback(manager, 'DeviceRemoval', (device) => mice.remove(device));
    ioKit.registerCallback(manager, 'InputValue', (value, device) => mice.buffer(device, value));
    ioKit.IOHIDManagerScheduleWithRunLoop(manager, CFRunLoopGetCurrent(), mode);
    // Any other failure is one device's, such as one that a driver has seized. The rest are open.
    if (ioKit.IOHIDManagerOpen(manager, 0) === RETURN_NOT_PERMITTED) throw denied;

    runPendingCallbacks(mode);
    setInterval(() => {
      runPendingCallbacks(mode);
      mice.flush();
    }, POLL_MS);
  },
};

class HidMice {
  private readonly devices = new Map<Ref, { decoder: HidDecoder; buffered: HidValue[] }>();

  constructor(private readonly reports: DeviceEvents) {}

  add(device: Ref): void {
    if (this.devices.has(device)) return;
    if (ioKit.IOHIDDeviceConformsTo(device, PAGE.digitizer, USAGE.touchScreen)) return;
    this.devices.set(device, { decoder: new HidDecoder(), buffered: [] });
    this.reports.plugged(String(device), identify(device));
  }

  remove(device: Ref): void {
    this.flush();
    if (this.devices.delete(device)) this.reports.unplugged(String(device));
  }

  buffer(device: Ref, value: Ref): void {
    this.devices.get(device)?.buffered.push(readValue(value));
  }

  flush(): void {
    for (const [device, { decoder, buffered }] of this.devices) {
      if (buffered.length === 0) continue;
      for (const input of decoder.decode(buffered.splice(0), readClock()))
        this.reports.input(String(device), input);
    }
  }
}

const KEYS = ['Product', 'VendorID', 'ProductID', 'LocationID', 'SerialNumber'].map(cfString);

function identify(device: Ref): Mouse {
  const [name, vendor, product, location, serial] = KEYS.map((key) =>
    textOf(ioKit.IOHIDDeviceGetProperty(device, key)),
  );
  const entry = [0];
  ioKit.IORegistryEntryGetRegistryEntryID(ioKit.IOHIDDeviceGetService(device), entry);
  return {
    // The interfaces of one device share its location.
    key: Number(location) ? `${vendor}:${product} ${location} ${serial}` : String(entry[0]),
    name: name || 'Mouse',
    // Many keyboards claim to have a pointer, and Apple's trackpads may never report as one.
    isUnconfirmed:
      /trackpad/i.test(name) ||
      ioKit.IOHIDDeviceConformsTo(device, PAGE.genericDesktop, USAGE.keyboard) !== 0,
  };
}

function readValue(value: Ref): HidValue {
  const element: Ref = ioKit.IOHIDValueGetElement(value);
  return {
    ticks: BigInt(ioKit.IOHIDValueGetTimeStamp(value)),
    page: ioKit.IOHIDElementGetUsagePage(element),
    usage: ioKit.IOHIDElementGetUsage(element),
    value: ioKit.IOHIDValueGetIntegerValue(value),
    range: ioKit.IOHIDElementIsRelative(element)
      ? null
      : {
          min: ioKit.IOHIDElementGetLogicalMin(element),
          max: ioKit.IOHIDElementGetLogicalMax(element),
        },
  };
}

function readClock(): MachClock {
  const timebase = Buffer.alloc(8);
  ioKit.mach_timebase_info(timebase);
  return {
    ticks: BigInt(ioKit.mach_absolute_time()),
    at: now(),
    numer: timebase.readUInt32LE(0),
    denom: timebase.readUInt32LE(4),
  };
}
