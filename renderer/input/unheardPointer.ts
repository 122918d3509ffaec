import type { Clock } from '../platform/clock.ts';
import type { MouseButton } from '../platform/shell.ts';
import type { Stop } from '../platform/store.ts';
import type { Point } from '../table/layout/geometry.ts';
import { ORIGIN } from '../table/layout/geometry.ts';
import type { SeatPointerEvent } from './device.ts';
import type { MouseInput } from './rawMouse.ts';

/** How long the reader is given to report the same thing, and how far their two times may differ. */
const PATIENCE_MS = { firstClick: 500, button: 70, move: 30 };
/** What is left of a move beside the heard mice's is taken for noise below this share. */
const NOISE = 0.35;

/**
 * Finds the pointer that the mouse reader cannot hear, such as a MacBook's trackpad. Every mouse
 * moves the system's pointer, so this is whatever that does and the reader has not reported.
 */
export class UnheardPointer {
  /** There has been a click that the reader did not report. Until then, nothing else counts. */
  private isFound = false;
  private heard: MouseInput[] = [];
  private readonly waiting: { readonly event: SeatPointerEvent; readonly dueAt: number }[] = [];
  private held: MouseButton | null = null;
  private cancelTimer: Stop = () => {};

  /** Its moves are in pixels. */
  constructor(
    private readonly clock: Clock,
    private readonly emit: (input: MouseInput) => void,
  ) {}

  noteHeard(input: MouseInput): void {
    if (!this.isFound && input.type !== 'button') return;
    const oldest = (this.waiting.at(0)?.event.at ?? input.at) - 2 * PATIENCE_MS.firstClick;
    while (this.heard.length > 0 && this.heard[0].at < oldest) this.heard.shift();
    this.heard.push(input);
  }

  /** Takes an event of the system's pointer, while the game holds that. */
  take(event: SeatPointerEvent): void {
    if (!this.isFound && event.type !== 'down' && event.type !== 'up') return;
    this.waiting.push({ event, dueAt: this.clock.now() + this.patienceFor(event) });
    if (this.waiting.length === 1) this.judgeDueEvents();
  }

  forget(): void {
    this.cancelTimer();
    this.isFound = false;
    this.held = null;
    this.waiting.length = 0;
  }

  private patienceFor({ type }: SeatPointerEvent): number {
    if (!this.isFound) return PATIENCE_MS.firstClick;
    return type === 'move' ? PATIENCE_MS.move : PATIENCE_MS.button;
  }

  private judgeDueEvents(): void {
    while (this.waiting.length > 0 && this.waiting[0].dueAt <= this.clock.now()) {
      const [{ event }] = this.waiting.splice(0, 1);
      const input = this.unheardPartOf(event);
      if (input) this.emit(input);
    }
    const [next] = this.waiting;
    if (next)
      this.cancelTimer = this.clock.after(next.dueAt - this.clock.now(), () =>
        this.judgeDueEvents(),
      );
  }

  private unheardPartOf(event: SeatPointerEvent): MouseInput | null {
    const { at } = event;
    const patience = this.patienceFor(event);
    const near = this.heard.filter((input) => Math.abs(input.at - at) <= patience);
    if (event.type === 'move') return unheardMove(event.movement ?? ORIGIN, near, at);
    if (event.type === 'wheel')
      return near.some(({ type }) => type === 'wheel')
        ? null
        : { type: 'wheel', dx: 0, dy: event.notches, at };

    const down = event.type === 'down';
    const same = near.find((input) => input.type === 'button' && input.down === down);
    // Each reported press explains one press, or a busy table would explain them all.
    if (same && this.isFound) this.heard = this.heard.filter((input) => input !== same);
    const pressed = down && event.button === 'secondary' ? 'right' : 'left';
    const button = down ? pressed : this.held;
    if (same || !button) return null;
    this.isFound = true;
    this.held = down ? button : null;
    return { type: 'button', button, down, at };
  }
}

/** The system speeds mice up by an unknown factor, so all that goes their way is taken as theirs. */
function unheardMove(move: Point, heard: readonly MouseInput[], at: number): MouseInput | null {
  const moves = heard.filter((input) => input.type === 'move');
  const way = moves.reduce((sum, { dx, dy }) => ({ x: sum.x + dx, y: sum.y + dy }), ORIGIN);
  const length = way.x ** 2 + way.y ** 2;
  if (moves.length > 0 && length === 0) return null;
  const share = length === 0 ? 0 : Math.max(0, (move.x * way.x + move.y * way.y) / length);
  const [dx, dy] = [move.x - share * way.x, move.y - share * way.y];
  return Math.hypot(dx, dy) > NOISE * Math.hypot(move.x, move.y)
    ? { type: 'move', dx, dy, at }
    : null;
}
