/** The size of a C `long`, on which the kernel's bitmaps and times depend. */
export const LONG_BYTES: 4 | 8 = ['arm', 'ia32'].includes(process.arch) ? 4 : 8;
