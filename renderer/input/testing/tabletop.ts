import { ORIGIN, UPRIGHT } from '../../table/layout/geometry.ts';
import { Clicks } from '../clicks.ts';
import { PointerRouter } from '../pointerRouter.ts';

const MATS_APART = 10;

/** Cloths in a row under a real router, at one pixel to a tile. Spots are cells of the first. */
export class Tabletop {
  chosen = [];

  /** A page with nothing on it but the canvas. */
  static stubPage(vi) {
    class Canvas {
      closest() {
        return null;
      }
    }
    vi.stubGlobal('HTMLCanvasElement', Canvas);
    vi.stubGlobal('HTMLInputElement', class {});
    vi.stubGlobal('document', { elementFromPoint: () => new Canvas(), body: { style: {} } });
  }

  constructor(...allHands) {
    this.places = allHands.map((controller, index) => ({
      controller,
      frame: {
        view: { tilt: 0, distance: Infinity, stretch: 1 },
        target: ORIGIN,
        anchor: { x: MATS_APART * index, y: 0 },
        tile: 1,
        turn: 0,
        facing: UPRIGHT,
      },
    }));
    const clicks = new Clicks((tiles) => {
      this.chosen = tiles;
    });
    this.router = new PointerRouter(
      () => this.places,
      clicks,
      () => false,
    );
  }

  send([x, y], event) {
    const { place } = this.places[0].controller.animation.pose;
    const position = { x: place.x + x + 0.5, y: place.y + y + 0.5 };
    this.router.handle({ pointer: 'mouse', device: 'mouse-1', position, at: 0, ...event });
    return this;
  }

  click(spot, event = {}) {
    this.send(spot, { type: 'down', button: 'primary', ...event });
    return this.send(spot, { ...event, type: 'up' });
  }

  drag(from, ...spots) {
    this.send(from, { type: 'down', button: 'primary' });
    for (const spot of spots) this.send(spot, { type: 'move' });
    return this.send(spots.at(-1), { type: 'up' });
  }
}
