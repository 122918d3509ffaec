// Makes a page's time run faster. It needs no debugger, unlike the clock that tests skip through.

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

/**
 * On a fast clock the least stall lasts for seconds, and the game pauses as if the machine had slept.
 * After this, the clock runs on only for as long as timers keep firing.
 */
export function leaveOutStalls(): void {
  const BEAT_MS = 1000;
  const fastNow = performance.now;
  let leftOut = 0;
  let limit = 0;
  const beat = (now: number): void => {
    leftOut = fastNow() - now;
    limit = now + 1.5 * BEAT_MS;
    setTimeout(() => beat(performance.now()), BEAT_MS);
  };
  beat(fastNow());
  performance.now = () => Math.min(fastNow() - leftOut, limit);
}

/**
 * The preload has a clock of its own, by which it gives the mice's events their times. This speeds
 * that clock up from 0. It is sent to the preload's world as text, and so can use nothing around it.
 */
export function speedUpPreloadClock(factor: number): void {
  const realNow = performance.now.bind(performance);
  performance.now = () => factor * realNow();

  const realData = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data')?.get;
  Object.defineProperty(MessageEvent.prototype, 'data', {
    get() {
      const data = realData?.call(this);
      // The preload lets no event be later than now, so each gets the time of its arrival.
      for (const event of data?.events ?? []) if ('at' in event) event.at = Infinity;
      return data;
    },
  });
}
