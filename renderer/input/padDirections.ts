import { AXIS_OF, DIRECTIONS, type Direction, SIGN_OF } from '../../engine/cloth/move.ts';

/** A stick points once it is this far out, and until it is back within the smaller distance. */
const STICK = { press: 0.6, release: 0.35 };
/** Where a hat usually is. It gives itself away anywhere, as no other axis goes past 1. */
const HAT_AXIS = 9;
const HAT_AT_REST = 1.1;
const HAT_DIRECTIONS: readonly Direction[] = ['N', 'E', 'S', 'W'];
const CROSS_BUTTONS: Readonly<Record<Direction, number>> = { N: 12, S: 13, W: 14, E: 15 };

export type PadReading = Pick<Gamepad, 'id' | 'index' | 'mapping' | 'axes' | 'timestamp'> & {
  readonly buttons: readonly { readonly pressed: boolean }[];
};

/** Reads where one pad points, by its stick or by its cross in any of the usual forms. */
export class PadDirections {
  private stick: Direction | null = null;
  private hat: Direction | null = null;
  private hatAxis = -1;
  private crossOnAxes: Direction | null = null;
  /** The last two axes may be a cross. Triggers never rest at 0, and sticks pass through fractions. */
  private lastAxes: 'unknown' | 'cross' | 'analogue' = 'unknown';

  read({ mapping, axes, buttons }: PadReading): Direction[] {
    this.stick = pointedTo(this.stick, axes[0], axes[1]);
    if (mapping === 'standard')
      return DIRECTIONS.filter((way) => way === this.stick || buttons[CROSS_BUTTONS[way]]?.pressed);

    if (this.hatAxis < 0) this.hatAxis = axes.findIndex((value) => value > HAT_AT_REST);
    if (this.hatAxis >= 0) this.hat = hatDirection(this.hat, axes[this.hatAxis]);
    else if (axes.length === HAT_AXIS + 1) this.hat = hatDirection(this.hat, axes[HAT_AXIS]);
    else if (axes.length >= 4) this.readCrossOnAxes(axes.slice(-2));
    return DIRECTIONS.filter((way) => [this.stick, this.hat, this.crossOnAxes].includes(way));
  }

  private readCrossOnAxes([x, y]: readonly number[]): void {
    const isFraction = (value: number): boolean => Math.abs(value) > 0.1 && Math.abs(value) < 0.9;
    if (isFraction(x) || isFraction(y)) this.lastAxes = 'analogue';
    else if (this.lastAxes === 'unknown' && Math.hypot(x, y) < 0.2) this.lastAxes = 'cross';
    this.crossOnAxes = this.lastAxes === 'cross' ? pointedTo(this.crossOnAxes, x, y) : null;
  }
}

/** A direction lasts while the stick is that way at all, so a thumb that rolls makes no second fold. */
function pointedTo(last: Direction | null, x = 0, y = 0): Direction | null {
  const point = { x, y };
  const reach = (way: Direction): number => SIGN_OF[way] * point[AXIS_OF[way]];
  if (last && reach(last) > STICK.release) return last;
  const [best, second] = DIRECTIONS.toSorted((a, b) => reach(b) - reach(a));
  return reach(best) > STICK.press && reach(best) > reach(second) ? best : null;
}

/** −1 is up, and each eighth of a turn adds 2/7. At rest it is past 1, or 0 before its first report. */
function hatDirection(last: Direction | null, value: number): Direction | null {
  const eighths = (value + 1) * 3.5;
  const position = Math.round(eighths);
  if (position > 7 || Math.abs(eighths - position) > 0.25) return null;
  const ways = [Math.floor(position / 2), Math.ceil(position / 2) % 4].map(
    (way) => HAT_DIRECTIONS[way],
  );
  if (ways[0] === ways[1]) return ways[0];
  return last && ways.includes(last) ? last : null;
}
