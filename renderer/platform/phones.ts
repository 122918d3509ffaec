// biome-ignore-start lint/style/noRestrictedImports: the page and the server must agree on these
export { ClockOffset } from '../../electron/clockOffset.ts';
export { BELIEVED_MS, CODE_DIGITS, MOST_PHONES } from '../../electron/phones/limits.ts';

// biome-ignore-end lint/style/noRestrictedImports: see above
