/** Editors may save as UTF-16, whose mark begins with a byte that UTF-8 never has. */
export function encodingOf([firstByte]: Uint8Array): string {
  if (firstByte === 0xff) return 'utf-16le';
  return firstByte === 0xfe ? 'utf-16be' : 'utf-8';
}
