import type { DeviceId, MiceEvent } from './events.ts';

/**
 * Sends items at once when idle. Those that come before `send` has resolved are collected,
 * so a slow receiver gets larger batches and never a queue of them.
 */
export function batched<Item>(
  send: (items: Item[]) => Promise<unknown>,
): (items: readonly Item[]) => void {
  const waiting: Item[] = [];
  let isSending = false;

  async function sendAll(): Promise<void> {
    isSending = true;
    while (waiting.length > 0) await send(waiting.splice(0));
    isSending = false;
  }

  return (items) => {
    for (const item of items) waiting.push(item);
    if (!isSending) void sendAll();
  };
}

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
      isSameDirection(last, event)
    ) {
      joined[index] = { ...event, dx: last.dx + event.dx, dy: last.dy + event.dy };
    } else {
      if ('device' in event) lastOf.set(event.device, joined.length);
      joined.push(event);
    }
  }
  return joined;
}

function isSameDirection(last: Move, next: Move): boolean {
  return last.dx * next.dx >= 0 && last.dy * next.dy >= 0 && 'x' in last === 'x' in next;
}
