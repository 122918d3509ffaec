/** The page's clock, timers, frame times and event times all run this much faster from `start` on. */
export function speedUpClock(factor: number, start: number = performance.now()): void {
  const realNow = performance.now.bind(performance);
  const { setTimeout, setInterval, requestAnimationFrame } = window;
  const spedUp = (time: number): number => start + factor * (time - start);

  performance.now = () => spedUp(realNow());
  Object.assign(window, {
    setTimeout: (callback: () => void, ms = 0) => setTimeout(callback, ms / factor),
    setInterval: (callback: () => void, ms = 0) => setInterval(callback, ms / factor),
    requestAnimationFrame: (callback: FrameRequestCallback) =>
      requestAnimationFrame((time) => callback(spedUp(time))),
  });
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => performance.now() });
}
