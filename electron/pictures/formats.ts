export interface Format {
  readonly contentType: string;
  /** Tested on the file's first bytes, read as Latin-1. Its name counts for nothing. */
  readonly signature: RegExp;
  /** A browser draws as much of a cut-off picture as there is, and says nothing. */
  isWhole(bytes: Buffer): boolean;
}

export const SVG: Format = {
  contentType: 'image/svg+xml',
  signature: /^(\xef\xbb\xbf)?\s*(<[?!][\s\S]*)?<svg[\s>]/,
  isWhole: (bytes) => bytes.includes('</svg') || bytes.toString().trimEnd().endsWith('/>'),
};

const FORMATS: readonly Format[] = [
  { contentType: 'image/png', signature: /^\x89PNG/, isWhole: isWholePng },
  { contentType: 'image/jpeg', signature: /^\xff\xd8\xff/, isWhole: isWholeJpeg },
  { contentType: 'image/gif', signature: /^GIF8[79]a/, isWhole: isWholeGif },
  { contentType: 'image/avif', signature: /^.{4}ftyp(.{4}){0,8}avi[fs]/s, isWhole: isWholeAvif },
  {
    contentType: 'image/webp',
    signature: /^RIFF.{4}WEBP/s,
    isWhole: (bytes) => 8 + bytes.readUInt32LE(4) <= bytes.length,
  },
  {
    contentType: 'image/bmp',
    signature: /^BM.{4}\0{4}/s,
    isWhole: (bytes) => bytes.readUInt32LE(2) <= bytes.length,
  },
  SVG,
];

/** Room for the comments and declarations that editors put before an SVG's root. */
const HEAD_BYTES = 8192;

export function formatOf(bytes: Buffer): Format | undefined {
  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  return FORMATS.find(({ signature }) => signature.test(head));
}

/** Chunks of length, name, data and checksum, up to the one named IEND. */
function isWholePng(bytes: Buffer): boolean {
  for (let at = 8; at + 12 <= bytes.length; ) {
    const sumAt = at + 8 + bytes.readUInt32BE(at);
    if (sumAt + 4 > bytes.length) return false;
    const name = bytes.toString('latin1', at + 4, at + 8);
    if (name === 'IEND') return true;
    if (name === 'IDAT' && crc32(bytes, at + 4, sumAt) !== bytes.readUInt32BE(sumAt)) return false;
    at = sumAt + 4;
  }
  return false;
}

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let sum = byte;
  for (let bit = 0; bit < 8; bit++) sum = sum & 1 ? 0xedb88320 ^ (sum >>> 1) : sum >>> 1;
  return sum;
});

/** Node 18's zlib has none. */
function crc32(bytes: Buffer, from: number, to: number): number {
  let sum = ~0;
  for (let at = from; at < to; at++) sum = CRC_TABLE[(sum ^ bytes[at]) & 0xff] ^ (sum >>> 8);
  return ~sum >>> 0;
}

const JPEG = { marker: 0xff, startOfScan: 0xda, end: Buffer.from([0xff, 0xd9]) };

/** The end mark must follow the picture's own scan: a thumbnail before it has one too. */
function isWholeJpeg(bytes: Buffer): boolean {
  for (let at = 2; at + 4 <= bytes.length; ) {
    const isPadding = bytes[at] !== JPEG.marker || bytes[at + 1] === JPEG.marker;
    if (isPadding) at++;
    else if (bytes[at + 1] === JPEG.startOfScan) return bytes.includes(JPEG.end, at);
    else at += 2 + bytes.readUInt16BE(at + 2);
  }
  return false;
}

const GIF = { extension: 0x21, frame: 0x2c };

/** Up to the end of the first frame, which is the one that is used. */
function isWholeGif(bytes: Buffer): boolean {
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const afterBlocks = (from: number): number => {
    let at = from;
    while (bytes[at] > 0) at += 1 + bytes[at];
    return at + 1;
  };
  let at = 13 + paletteBytes(bytes[10]);
  while (bytes[at] === GIF.extension) at = afterBlocks(at + 2);
  if (bytes[at] !== GIF.frame) return false;
  return afterBlocks(at + 11 + paletteBytes(bytes[at + 9])) <= bytes.length;
}

/** Boxes of length and name, up to the one that holds the pixels. */
function isWholeAvif(bytes: Buffer): boolean {
  for (let at = 0; at + 16 <= bytes.length; ) {
    const stated = bytes.readUInt32BE(at);
    // One means that a longer number follows, and none that the box runs to the end.
    const length = stated === 1 ? Number(bytes.readBigUInt64BE(at + 8)) : stated;
    if (bytes.toString('latin1', at + 4, at + 8) === 'mdat') return at + length <= bytes.length;
    at += Math.max(8, length);
  }
  return false;
}
