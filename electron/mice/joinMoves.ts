import type { DeviceId, MiceEvent } from './events.ts';

type Move = Extract<MiceEvent, { type: 'move' }>;

/**
 * Joins each mouse's moves up to where it turns back or does anything else, so no distance is lost.
 * Every event costs the page time, and a page that is already late can least afford it.
 */
export function joinMoves(events: readonly MiceEvent[]): MiceEvent[] {
  const joined: MiceEvent[] = [];
  const lastOf = new Map<DeviceId, number>();
  for (const event of events) {
    const index = 'device' in event ? lastOf.get(event.device) : undefined;
    const last = index === undefined ? undefined : joined[index];
    if (
      index !== undefined &&
      last?.type === 'move' &&
      event.type === 'move' &&
      goesOn(last, event)
    ) {
      joined[index] = { ...event, dx: last.dx + event.dx, dy: last.dy + event.dy };
    } else {
      if ('device' in event) lastOf.set(event.device, joined.length);
      joined.push(event);
    }
  }
  return joined;
}

function goesOn(last: Move, next: Move): boolean {
  return last.dx * next.dx >= 0 && last.dy * next.dy >= 0 && 'x' in last === 'x' in next;
}
