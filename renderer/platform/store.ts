import type { StoreApi } from 'zustand';

/** A value that can be read and watched, but not changed. */
export type Store<T> = Pick<StoreApi<T>, 'getState' | 'getInitialState' | 'subscribe'>;

/** Reads a store, and makes it an input of the value being computed. */
export type Get = <T>(store: Store<T>) => T;

/** Ends a subscription or a timer. */
export type Stop = () => void;

/**
 * A value computed from other stores, so that no state is kept twice. It is computed when it is
 * read, and so is never out of step with its inputs, not even while they tell their listeners.
 */
export function derive<T>(
  compute: (get: Get) => T,
  isSame: (a: T, b: T) => boolean = Object.is,
): Store<T> {
  let inputs: Map<Store<unknown>, unknown> | undefined;
  let value: T;

  const getState = (): T => {
    if (inputs && areUnchanged(inputs)) return value;
    const read = new Map<Store<unknown>, unknown>();
    const next = compute((store) => {
      read.set(store, store.getState());
      return store.getState();
    });
    if (!inputs || !isSame(value, next)) value = next;
    inputs = read;
    return value;
  };

  const subscribe = (listener: (state: T, previous: T) => void): Stop => {
    const stops = new Map<Store<unknown>, Stop>();
    let last = getState();
    const update = (): void => {
      const previous = last;
      last = getState();
      // Which stores are read may depend on their values.
      for (const [store, stop] of stops) if (!inputs?.has(store) && stops.delete(store)) stop();
      for (const store of inputs?.keys() ?? [])
        if (!stops.has(store)) stops.set(store, store.subscribe(update));
      if (last !== previous) listener(last, previous);
    };
    update();
    return () => {
      stopAll(stops.values());
      // Whoever keeps this function must not keep old values alive through it.
      stops.clear();
    };
  };

  return { getState, getInitialState: getState, subscribe };
}

/** Calls back at once, and then at every change. */
export function watch<T>(store: Store<T>, listener: (state: T) => void): Stop {
  const stop = store.subscribe(listener);
  listener(store.getState());
  return stop;
}

export function stopAll(stops: Iterable<Stop>): void {
  for (const stop of stops) stop();
}

function areUnchanged(inputs: ReadonlyMap<Store<unknown>, unknown>): boolean {
  for (const [store, state] of inputs) if (store.getState() !== state) return false;
  return true;
}
