/** From now on, the page's clock, timers, frame times and event times all run this much faster. */
export function speedUpClock(factor: number): void {
  const realNow = performance.now.bind(performance);
  const { setTimeout, requestAnimationFrame } = window;
  const start = realNow();
  const spedUp = (time: number): number => start + factor * (time - start);

  performance.now = () => spedUp(realNow());
  Object.assign(window, {
    setTimeout: (callback: () => void, ms = 0) => setTimeout(callback, ms / factor),
    requestAnimationFrame: (callback: FrameRequestCallback) =>
      requestAnimationFrame((time) => callback(spedUp(time))),
  });
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => performance.now() });
}
