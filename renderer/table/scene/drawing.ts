import { advance } from '@react-three/fiber';
import { around, type Rect } from '../layout/geometry.ts';
import { AutoQuality } from './autoQuality.ts';
import type { SceneSources } from './sceneView.ts';

/** What has changed in the frame now being drawn, in CSS pixels. */
export type Damage = Rect | 'all' | null;

/** Nothing is drawn unless it is asked for. Whatever moves asks again as it is drawn. */
export class Drawing {
  damage: Damage = null;
  private readonly autoQuality = new AutoQuality();
  private isWanted = false;
  private isAllWanted = false;
  /** When the last frame was drawn, if it asked for another. */
  private runningSince: number | null = null;

  constructor(private readonly sources: SceneSources) {}

  requestFrame(): void {
    this.isAllWanted = true;
    this.requestPartialFrame();
  }

  /** Asks for a frame in which only what is passed to `addDamage` is drawn anew. */
  requestPartialFrame(): void {
    this.isWanted = true;
    this.sources.frames.inNextFrame('draw', this.draw);
  }

  addDamage(rect: Rect): void {
    if (this.damage !== 'all') this.damage = around(this.damage ?? rect, rect);
  }

  private readonly draw = (): void => {
    const now = performance.now();
    if (this.runningSince !== null) this.measure(now - this.runningSince);
    this.damage = this.isAllWanted ? 'all' : null;
    this.isWanted = false;
    this.isAllWanted = false;
    advance(now);
    this.runningSince = this.isWanted ? now : null;
  };

  private measure(frameMs: number): void {
    const { graphics, preferences } = this.sources;
    const { measuredQuality, isLost } = graphics.getState();
    if (isLost || preferences.getState().quality !== 'auto') return;
    this.autoQuality.note(frameMs);
    const { quality } = this.autoQuality;
    if (quality !== measuredQuality) graphics.setState({ measuredQuality: quality });
  }
}
