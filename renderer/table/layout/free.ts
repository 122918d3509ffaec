import type { Extent, Rect } from './geometry.ts';
import { matFrame } from './mat.ts';
import type { Viewport } from './table.ts';
import { remOf, type TableLayout, viewFor } from './table.ts';

/** A table with one seat, whose board is the picker, and a slate for the exploded view. */
export interface FreeLayout extends TableLayout {
  readonly slate: Rect;
  /** The part of the slate in which the layers are drawn, clear of its frame and its legend. */
  readonly layers: Rect;
}

type Part = 'header' | 'mat' | 'controls' | 'slate' | 'picker';

/** Each part's x, y, width and height, in a unit that is one rem at 1280×720. */
interface Template extends Extent {
  readonly parts: Readonly<Record<Part, readonly [number, number, number, number]>>;
}

const WIDE: Template = {
  width: 80,
  height: 45,
  parts: {
    header: [1.2, 1.2, 29.6, 5.2],
    mat: [1.2, 7.5, 29.6, 29.6],
    controls: [1.2, 38.2, 29.6, 5.6],
    slate: [32, 1.2, 24.6, 42.6],
    picker: [57.8, 1.2, 21, 42.6],
  },
};

const TALL: Template = {
  width: 48,
  height: 82,
  parts: {
    header: [1.2, 1.2, 45.6, 4.4],
    mat: [1.2, 6.6, 30.6, 30.6],
    controls: [33, 6.6, 13.8, 30.6],
    slate: [1.2, 38.2, 23.6, 42.6],
    picker: [25.8, 38.2, 21, 42.6],
  },
};

const SLATE_MARGIN = 0.9;
const LEGEND_HEIGHT = 3;

/** Uses the template that comes out larger, centred in the window. */
export function layOutFree(window: Viewport): FreeLayout {
  const unitFor = ({ width, height }: Template): number =>
    Math.min(window.width / width, window.height / height);
  const template = unitFor(TALL) > unitFor(WIDE) ? TALL : WIDE;
  const unit = unitFor(template);
  const bounds = {
    x: (window.width - template.width * unit) / 2,
    y: (window.height - template.height * unit) / 2,
    width: template.width * unit,
    height: template.height * unit,
  };
  const rectOf = (part: Part): Rect => {
    const [x, y, width, height] = template.parts[part].map((length) => length * unit);
    return { x: bounds.x + x, y: bounds.y + y, width, height };
  };

  const [mat, slate] = [rectOf('mat'), rectOf('slate')];
  return {
    board: {
      shape: 'tall',
      view: viewFor(window),
      rect: rectOf('picker'),
      scale: unit / remOf(window),
    },
    seats: [
      {
        shape: template === WIDE ? 'row' : 'column',
        em: unit,
        bounds,
        header: rectOf('header'),
        mat: matFrame(mat, viewFor(window)),
        controls: rectOf('controls'),
      },
    ],
    slate,
    layers: {
      x: slate.x + SLATE_MARGIN * unit,
      y: slate.y + SLATE_MARGIN * unit,
      width: slate.width - 2 * SLATE_MARGIN * unit,
      height: slate.height - (2 * SLATE_MARGIN + LEGEND_HEIGHT) * unit,
    },
  };
}
