import { type DependencyList, useEffect, useMemo } from 'react';

/** Makes something that holds GPU memory, and frees it when it is replaced or no longer shown. */
export function useOwned<Thing extends { dispose(): void }>(
  make: () => Thing,
  dependencies: DependencyList,
): Thing {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists them
  const thing = useMemo(make, dependencies);
  useEffect(() => () => thing.dispose(), [thing]);
  return thing;
}
