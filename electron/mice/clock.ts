/** The reader's clock, in milliseconds. On Linux it is CLOCK_MONOTONIC. */
export function now(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}
