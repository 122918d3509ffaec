// The little of Core Foundation that IOKit needs. What is made here lives as long as the process.

import koffi from 'koffi';

export type Ref = bigint;

const ENCODING_UTF8 = 0x08000100;
const NUMBER_SINT64 = 4;
const RUN_HANDLED_SOURCE = 4;

const library = koffi.load('/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation');
const CFStringCreateWithCString = library.func(
  'void *CFStringCreateWithCString(void *allocator, const char *text, uint32 encoding)',
);
const CFStringGetCString = library.func(
  'uint8 CFStringGetCString(void *text, void *buffer, long size, uint32 encoding)',
);
const CFNumberCreate = library.func(
  'void *CFNumberCreate(void *allocator, long type, int64 *value)',
);
const CFNumberGetValue = library.func(
  'uint8 CFNumberGetValue(void *number, long type, _Out_ int64 *value)',
);
const CFDictionaryCreate = library.func(
  'void *CFDictionaryCreate(void *allocator, void **keys, void **values, long count, void *keyCallBacks, void *valueCallBacks)',
);
const CFArrayCreate = library.func(
  'void *CFArrayCreate(void *allocator, void **values, long count, void *callBacks)',
);
const CFGetTypeID = library.func('unsigned long CFGetTypeID(void *object)');
const CFStringGetTypeID = library.func('unsigned long CFStringGetTypeID()');
const CFNumberGetTypeID = library.func('unsigned long CFNumberGetTypeID()');
const CFRunLoopRunInMode = library.func(
  'int32 CFRunLoopRunInMode(void *mode, double seconds, uint8 returnAfterSourceHandled)',
);
export const CFRunLoopGetCurrent = library.func('void *CFRunLoopGetCurrent()');

export function cfString(text: string): Ref {
  return CFStringCreateWithCString(null, text, ENCODING_UTF8);
}

/** An array of dictionaries of numbers, which is how IOKit is told what to match. */
export function cfCriteria(criteria: readonly Readonly<Record<string, number>>[]): Ref {
  const dictionaries = criteria.map((criterion) =>
    CFDictionaryCreate(
      null,
      Object.keys(criterion).map(cfString),
      Object.values(criterion).map((value) => CFNumberCreate(null, NUMBER_SINT64, [value])),
      Object.keys(criterion).length,
      library.symbol('kCFTypeDictionaryKeyCallBacks'),
      library.symbol('kCFTypeDictionaryValueCallBacks'),
    ),
  );
  return CFArrayCreate(
    null,
    dictionaries,
    dictionaries.length,
    library.symbol('kCFTypeArrayCallBacks'),
  );
}

/** A string or a number as text, and anything else as nothing. */
export function textOf(object: Ref | null): string {
  const type = object && CFGetTypeID(object);
  if (type === CFNumberGetTypeID()) {
    const value = [0];
    CFNumberGetValue(object, NUMBER_SINT64, value);
    return String(value[0]);
  }
  const text = Buffer.alloc(1024);
  const isRead =
    type === CFStringGetTypeID() && CFStringGetCString(object, text, text.length, ENCODING_UTF8);
  return isRead ? text.toString().split('\0')[0] : '';
}

/** Makes the callbacks that are due in this mode, and waits for none. */
export function runPendingCallbacks(mode: Ref): void {
  while (CFRunLoopRunInMode(mode, 0, 1) === RUN_HANDLED_SOURCE);
}
