import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { encodingOf } from '../../electron/encoding.ts';

/** The lines of a text as people save it: UTF-8, or UTF-16 with its mark, and any line ends. */
export function linesOf(bytes: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  return createInterface({ input: Readable.from(decode(bytes)), crlfDelay: Infinity });
}

async function* decode(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of bytes) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    // An empty piece between a CR and its LF would make readline count two line ends.
    if (text !== '') yield text;
  }
  yield decoder?.decode() ?? '';
}
