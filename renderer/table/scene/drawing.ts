import { advance } from '@react-three/fiber';
import { QUALITIES, type Quality } from '../../../engine/formats/quality.ts';
import { clamp } from '../layout/geometry.ts';
import { Damage } from './damage.ts';
import type { SceneSources } from './sceneView.ts';

/** Nothing is drawn unless it is asked for. Whatever moves asks again as it is drawn. */
export class Drawing {
  readonly damage = new Damage();
  private readonly autoQuality = new AutoQuality();
  private drawn = 0;
  private isWanted = false;
  private isAllWanted = false;
  /** When the last frame was drawn, if it asked for another. */
  private runningSince: number | null = null;
  private displayTimedAt = -Infinity;

  constructor(private readonly sources: SceneSources) {}

  requestFrame(): void {
    this.isAllWanted = true;
    this.requestPartialFrame();
  }

  /** Asks for a frame in which only what is added to the damage is drawn anew. */
  requestPartialFrame(): void {
    this.isWanted = true;
    this.sources.frames.inNextFrame('draw', this.draw);
  }

  private readonly draw = (): void => {
    const now = performance.now();
    if (this.runningSince !== null) this.measure(now - this.runningSince);
    this.damage.isTotal = this.isAllWanted;
    this.isWanted = false;
    this.isAllWanted = false;
    this.drawn++;
    advance(now);
    this.damage.clear();
    this.runningSince = this.isWanted ? now : null;
    if (!this.isWanted) void this.timeDisplay();
  };

  /** A television may run at 50 or 30 Hz, and a frame that takes one of its refreshes is not slow. */
  private async timeDisplay(): Promise<void> {
    const isDue = performance.now() - this.displayTimedAt >= TIME_DISPLAY_EVERY_MS;
    if (!isDue || this.sources.preferences.getState().quality !== 'auto') return;
    const { drawn } = this;
    const times: number[] = [];
    while (times.length <= EMPTY_FRAMES) {
      await new Promise<void>((resolve) => this.sources.frames.inNextFrame('draw', resolve));
      if (this.drawn !== drawn) return;
      times.push(performance.now());
    }
    this.displayTimedAt = performance.now();
    const gaps = times.slice(1).map((time, index) => time - times[index]);
    this.autoQuality.noteRefresh(gaps.sort((a, b) => a - b)[Math.floor(EMPTY_FRAMES / 2)]);
  }

  private measure(frameMs: number): void {
    const { graphics, preferences } = this.sources;
    const { measuredQuality, isLost } = graphics.getState();
    if (isLost || preferences.getState().quality !== 'auto') return;
    this.autoQuality.note(frameMs);
    const { quality } = this.autoQuality;
    if (quality !== measuredQuality) graphics.setState({ measuredQuality: quality });
  }
}

/** Frames are judged in batches of this many, or of this duration if they are slow. */
const BATCH = { frames: 24, ms: 700, fewestFrames: 5 };
/** A faster display asks no more of the game than 60 Hz does, and none is slower than 24 Hz. */
const REFRESH_MS = { least: 1000 / 60, most: 1000 / 24 };
/** In refreshes. If nearly all frames take less than this, they keep up with the display. */
const SMOOTH = 1.11;
/** In refreshes. If most frames take longer than this, players notice. */
const CHOPPY = 1.38;
/** The display's own rate is timed by so many frames in which nothing is drawn. */
const EMPTY_FRAMES = 9;
const TIME_DISPLAY_EVERY_MS = 10_000;
/** A quality that was too slow must wait this many times as long before its next try. */
const BACK_OFF = 30;

/** Picks the best quality at which frames keep up. It starts low, so that the game starts fast. */
export class AutoQuality {
  private level = 0;
  private refreshMs = REFRESH_MS.least;
  private lastRefreshes: number[] = [];
  private batch: number[] = [];
  private smoothBatches = 0;
  /** For each level, how many smooth batches in a row it takes to step up to it. */
  private readonly batchesNeeded = QUALITIES.map(() => 1);

  get quality(): Quality {
    return QUALITIES[this.level];
  }

  /** A busy machine can make the display seem slow, so the quickest of the last few counts. */
  noteRefresh(ms: number): void {
    this.lastRefreshes = [...this.lastRefreshes.slice(-2), ms];
    this.refreshMs = clamp(Math.min(...this.lastRefreshes), REFRESH_MS.least, REFRESH_MS.most);
  }

  /** Records the time from one frame to the next. Only for frames drawn without a break. */
  note(ms: number): void {
    const { batch } = this;
    batch.push(ms);
    const isLong = batch.reduce((sum, frame) => sum + frame) >= BATCH.ms;
    if (batch.length < (isLong ? BATCH.fewestFrames : BATCH.frames)) return;
    this.batch = [];
    this.judge(batch.sort((a, b) => a - b));
  }

  private judge(sorted: readonly number[]): void {
    const percentile = (share: number): number => sorted[Math.floor(share * sorted.length)];
    this.smoothBatches = percentile(0.8) <= SMOOTH * this.refreshMs ? this.smoothBatches + 1 : 0;

    if (percentile(0.5) > CHOPPY * this.refreshMs && this.level > 0) {
      this.batchesNeeded[this.level] *= BACK_OFF;
      this.level--;
    } else if (this.smoothBatches >= (this.batchesNeeded[this.level + 1] ?? Infinity)) {
      this.smoothBatches = 0;
      this.level++;
    }
  }
}
