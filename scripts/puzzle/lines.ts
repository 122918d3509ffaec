import { isAscii } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** In UTF-16 code units, without the line end. */
export const MAX_LINE_LENGTH = 100_000;

/**
 * The lines of a text as people save it: UTF-8, or UTF-16 with its mark, and any line ends. A line
 * that is too long comes as null. Node's readline would keep all of it, and reads far ahead.
 */
export async function* linesOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string | null> {
  let line: string | null = '';
  let isAfterReturn = false;
  for await (const text of decode(bytes)) {
    // A CR ends its line at once, and its LF may arrive later.
    const pieces = (isAfterReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    isAfterReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line = extended(line, piece);
    }
  }
  if (line !== '') yield line;
}

function extended(line: string | null, piece: string): string | null {
  return line === null || line.length + piece.length > MAX_LINE_LENGTH ? null : line + piece;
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
    // An empty piece between a CR and its LF would make them count as two line ends.
    if (text !== '') yield text;
  }
  yield decoder?.decode() ?? pending.toString();
}
