/** The decimals of a second that tell a time from the others: one, or two if tenths would not. */
export function digitsToTell(ms: number, all: readonly number[]): 1 | 2 {
  const tenths = (time: number): number => Math.round(time / 100);
  return all.some((other) => other !== ms && tenths(other) === tenths(ms)) ? 2 : 1;
}
