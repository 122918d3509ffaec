import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { linesOf, MAX_LINE_LENGTH } from './lines.ts';

async function read(chunks) {
  const lines = [];
  for await (const line of linesOf(Readable.from(chunks))) lines.push(line);
  return lines;
}

const ENCODERS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

describe.each(Object.keys(ENCODERS))('in %s', (encoding) => {
  test.each(['\n', '\r\n', '\r'])('lines may end in %j, and arrive byte by byte', async (end) => {
    const lines = ['b2 d4', '', 'café'];
    for (const text of [lines.join(end), lines.join(end) + end]) {
      const bytes = ENCODERS[encoding](text);
      expect(await read([bytes])).toEqual(lines);
      expect(await read([...bytes].map((byte) => Uint8Array.of(byte)))).toEqual(lines);
    }
  });
});

test('a line that is too long is null, in its place, however it arrives', async () => {
  const longest = 'x'.repeat(MAX_LINE_LENGTH);
  const chunks = [`${longest}\n${longest}x\r\na1\n`, longest, longest, 'x\nb2\n', longest, 'x'];
  const lines = await read(chunks.map((chunk) => Buffer.from(chunk)));
  expect(lines).toEqual([longest, null, 'a1', null, 'b2', null]);
});

test('an empty input has no lines', async () => {
  expect(await read([])).toEqual([]);
});
