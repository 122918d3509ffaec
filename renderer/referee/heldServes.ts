import type { Call, Seat, TimedAction } from '../../engine/match/match.ts';

/** How long a serve waits for an earlier one that is still on its way from another device. */
export const HOLD_MS = 40;

/** Serves that have arrived but are not yet ranked. */
export class HeldServes {
  private held: (Call & { readonly heldUntil: number })[] = [];

  has(seat: Seat): boolean {
    return this.held.some((serve) => serve.seat === seat);
  }

  add(serve: Call, now: number): void {
    this.held.push({ ...serve, heldUntil: now + HOLD_MS });
    this.held.sort((a, b) => a.at - b.at);
  }

  /** When the earliest serve may be ranked, or null if none is held. */
  get dueAt(): number | null {
    return this.held[0]?.heldUntil ?? null;
  }

  /** Takes the earliest serve, together with any that tie with it exactly. */
  takeEarliest(): TimedAction {
    const [{ at }] = this.held;
    const seats = this.held.filter((serve) => serve.at === at).map((serve) => serve.seat);
    this.held = this.held.slice(seats.length);
    return { type: 'serve', seats, at };
  }
}
