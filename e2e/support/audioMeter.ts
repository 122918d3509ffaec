import type { Page } from '@playwright/test';
import { poll } from '../../scripts/driver/page.ts';

/** Runs in the page. It notes what goes to the loudspeakers, and which notes are still wired in. */
function tapOutput() {
  window.tap = { output: null, notes: 0, everWiredIn: 0, wiredIn: new Set() };
  const { connect, disconnect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) tap.output = this;
    if (this instanceof StereoPannerNode) {
      tap.wiredIn.add(this);
      tap.everWiredIn++;
    }
    if (this instanceof AudioBufferSourceNode) tap.notes++;
    return connect.call(this, to, ...rest);
  };
  AudioNode.prototype.disconnect = function (...all) {
    tap.wiredIn.delete(this);
    return disconnect.apply(this, all);
  };
}

/** Runs in the page. The audio thread adds up each side's energy, so a busy page misses none. */
function startMeters() {
  const { context } = tap.output;
  const sides = tap.output.connect(new ChannelSplitterNode(context, { numberOfOutputs: 2 }));
  tap.meters = [0, 1].map((side) => {
    const square = new GainNode(context, { gain: 0 });
    sides.connect(square, side);
    sides.connect(square.gain, side);
    const sum = new IIRFilterNode(context, { feedforward: [1], feedback: [1, -0.9999999] });
    return square.connect(sum).connect(new AnalyserNode(context, { fftSize: 32 }));
  });
}

/** Listens to what the real game sends to its loudspeakers. */
export class AudioMeter {
  private constructor(readonly page: Page) {}

  /** Call this before the game is opened. */
  static async attachTo(page: Page) {
    await page.addInitScript(tapOutput);
    return new AudioMeter(page);
  }

  /** Undefined until the game has opened the audio device. */
  state = () => this.page.evaluate(() => tap.output?.context.state);
  notesPlayed = () => this.page.evaluate(() => tap.notes);
  notesEverWiredIn = () => this.page.evaluate(() => tap.everWiredIn);
  notesWiredIn = () => this.page.evaluate(() => tap.wiredIn.size);

  /** The energy on each side, from the start of an action until some seconds of sound after it. */
  async measure(action = async () => {}, seconds = 0.5) {
    await poll(this.state).toBe('running');
    await this.page.evaluate(startMeters);
    await action();
    const end = seconds + (await this.page.evaluate(() => tap.output.context.currentTime));
    await this.page.waitForFunction((end) => tap.output.context.currentTime > end, end);
    const [left, right] = await this.page.evaluate(() =>
      tap.meters.map((meter) => {
        const latest = new Float32Array(1);
        meter.getFloatTimeDomainData(latest);
        return latest[0];
      }),
    );
    return { left, right, both: left + right };
  }
}
