/** The ways to fold a strip of n stamps into one pile, as published (OEIS A000136). */
export const STAMP_FOLDINGS = [
  { n: 2, count: 2 },
  { n: 3, count: 6 },
  { n: 4, count: 16 },
  { n: 5, count: 50 },
  { n: 6, count: 144 },
  { n: 7, count: 462 },
];
