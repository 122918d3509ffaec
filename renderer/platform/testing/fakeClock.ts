/** A clock that moves only when told to. It starts far from 0, as the page's own does. */
export class FakeClock {
  time = 50_000;
  timers = new Set();

  now() {
    return this.time;
  }

  after(ms, callback) {
    const timer = { at: this.time + ms, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  date() {
    return new Date(2027, 0, 1, 12, 0, 0, this.time);
  }

  /** Like `advance`, but lets code that awaits a timer go on before the next one rings. */
  async advanceAsync(ms) {
    const end = this.time + ms;
    do {
      await new Promise(setImmediate);
      this.advance(Math.min(end, ...[...this.timers].map(({ at }) => at)) - this.time);
    } while (this.time < end);
    await new Promise(setImmediate);
  }

  advance(ms) {
    const end = this.time + ms;
    for (;;) {
      const [timer] = [...this.timers].sort((a, b) => a.at - b.at);
      if (!timer || timer.at > end) break;
      this.timers.delete(timer);
      this.time = Math.max(this.time, timer.at);
      timer.callback();
    }
    this.time = end;
  }
}
