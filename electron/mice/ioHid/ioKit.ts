// The functions that are used of <IOKit/hid/IOHIDLib.h>, <IOKit/hidsystem/IOHIDLib.h> and
// <mach/mach_time.h>.

import koffi from 'koffi';
import type { Ref } from './coreFoundation.ts';

const library = koffi.load('/System/Library/Frameworks/IOKit.framework/IOKit');
export const IOHIDRequestAccess = library.func('bool IOHIDRequestAccess(uint32 requestType)');
export const IOHIDManagerCreate = library.func(
  'void *IOHIDManagerCreate(void *allocator, uint32 options)',
);
export const IOHIDManagerOpen = library.func(
  'uint32 IOHIDManagerOpen(void *manager, uint32 options)',
);
export const IOHIDManagerSetDeviceMatchingMultiple = library.func(
  'void IOHIDManagerSetDeviceMatchingMultiple(void *manager, void *criteria)',
);
export const IOHIDManagerSetInputValueMatchingMultiple = library.func(
  'void IOHIDManagerSetInputValueMatchingMultiple(void *manager, void *criteria)',
);
export const IOHIDManagerScheduleWithRunLoop = library.func(
  'void IOHIDManagerScheduleWithRunLoop(void *manager, void *runLoop, void *mode)',
);
export const IOHIDDeviceConformsTo = library.func(
  'uint8 IOHIDDeviceConformsTo(void *device, uint32 page, uint32 usage)',
);
export const IOHIDDeviceGetProperty = library.func(
  'void *IOHIDDeviceGetProperty(void *device, void *key)',
);
export const IOHIDDeviceGetService = library.func('uint32 IOHIDDeviceGetService(void *device)');
export const IORegistryEntryGetRegistryEntryID = library.func(
  'int IORegistryEntryGetRegistryEntryID(uint32 entry, _Out_ uint64 *id)',
);
export const IOHIDValueGetElement = library.func('void *IOHIDValueGetElement(void *value)');
export const IOHIDValueGetTimeStamp = library.func('uint64 IOHIDValueGetTimeStamp(void *value)');
export const IOHIDValueGetIntegerValue = library.func(
  'long IOHIDValueGetIntegerValue(void *value)',
);
export const IOHIDElementGetUsagePage = library.func(
  'uint32 IOHIDElementGetUsagePage(void *element)',
);
export const IOHIDElementGetUsage = library.func('uint32 IOHIDElementGetUsage(void *element)');
export const IOHIDElementIsRelative = library.func('uint8 IOHIDElementIsRelative(void *element)');
export const IOHIDElementGetLogicalMin = library.func(
  'long IOHIDElementGetLogicalMin(void *element)',
);
export const IOHIDElementGetLogicalMax = library.func(
  'long IOHIDElementGetLogicalMax(void *element)',
);

const system = koffi.load('/usr/lib/libSystem.B.dylib');
export const mach_absolute_time = system.func('uint64 mach_absolute_time()');
export const mach_timebase_info = system.func('int mach_timebase_info(void *info)');

/** IOHIDDeviceCallback and IOHIDValueCallback have this one shape. */
const Callback = koffi.pointer(
  koffi.proto('void HidCallback(void *context, int result, void *sender, void *subject)'),
);

/** The subject is a device or a value. The sender of a value is its device. */
export function registerCallback(
  manager: Ref,
  kind: 'DeviceMatching' | 'DeviceRemoval' | 'InputValue',
  callback: (subject: Ref, sender: Ref) => void,
): void {
  const register = library.func(`IOHIDManagerRegister${kind}Callback`, 'void', [
    'void *',
    Callback,
    'void *',
  ]);
  const relay = (_context: null, _result: number, sender: Ref, subject: Ref): void =>
    callback(subject, sender);
  register(manager, koffi.register(relay, Callback), null);
}
