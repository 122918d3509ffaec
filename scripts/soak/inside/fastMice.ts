/**
 * Runs in the preload's world, and so can use nothing around it. The mice's events get their times
 * there, so its clock must keep up with the page's. Each then bears the time of its arrival.
 */
export function speedUpMice(factor: number): void {
  const realNow = performance.now.bind(performance);
  performance.now = () => factor * realNow();

  const dataOf = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data')?.get;
  Object.defineProperty(MessageEvent.prototype, 'data', {
    get() {
      const data = dataOf?.call(this);
      // The preload lets no event be later than now.
      for (const event of data?.events ?? []) if ('at' in event) event.at = Infinity;
      return data;
    },
  });
}
