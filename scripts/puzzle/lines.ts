import { isAscii } from 'node:buffer';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** The lines of a text as people save it: UTF-8, or UTF-16 with its mark, and any line ends. */
export function linesOf(bytes: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  return createInterface({ input: Readable.from(decode(bytes)), crlfDelay: Infinity });
}

async function* decode(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let pending = Buffer.alloc(0);
  for await (const chunk of bytes) {
    pending = Buffer.concat([pending, chunk]);
    // A UTF-16 mark takes two bytes, and neither of them is ASCII.
    if (!decoder && pending.length === 1 && !isAscii(pending)) continue;
    decoder ??= new TextDecoder(getBOMEncoding(pending) ?? 'utf-8');
    const text = decoder.decode(pending, { stream: true });
    pending = Buffer.alloc(0);
    // An empty piece between a CR and its LF would make readline count two line ends.
    if (text !== '') yield text;
  }
  yield decoder?.decode() ?? pending.toString();
}
