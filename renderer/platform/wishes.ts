const QUERIES = {
  lessMotion: matchMedia('(prefers-reduced-motion: reduce)'),
  moreContrast: matchMedia('(prefers-contrast: more), (forced-colors: active)'),
};

/** What the player has asked of the whole system. */
export function systemAsksFor(wish: keyof typeof QUERIES): boolean {
  return QUERIES[wish].matches;
}

export function onSystemWishes(watcher: () => void): void {
  for (const query of Object.values(QUERIES)) query.addEventListener('change', watcher);
}
