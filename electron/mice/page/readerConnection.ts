import { ClockOffset, type Pong } from '../../clockOffset.ts';
import type { MiceEvent } from '../events.ts';
import type { PageMessage, ReaderMessage } from '../messages.ts';

const PING_EVERY_MS = 500;
const MAX_CLOCK_ERROR_MS = 0.25;
/** A page that is busy drawing may never get a quick answer, and must not wait for one. */
const MAX_PINGS_AT_START = 12;

/** Delivers one reader's events, timed on the page's clock. Returns a function that disconnects. */
export function connectToReader(
  port: MessagePort,
  deliver: (events: readonly MiceEvent[]) => void,
): () => void {
  const offset = new ClockOffset();
  const waiting: (readonly MiceEvent[])[] = [];
  let pongs = 0;
  let isClockSynced = false;

  const send = (message: PageMessage): void => port.postMessage(message);
  const ping = (): void => send(performance.now());

  function onPong(pong: Pong): void {
    offset.add(pong, performance.now());
    isClockSynced ||= offset.doubt <= MAX_CLOCK_ERROR_MS || ++pongs >= MAX_PINGS_AT_START;
    if (!isClockSynced) ping();
  }

  function deliverWaiting(): void {
    const now = performance.now();
    const onPageClock = (event: MiceEvent): MiceEvent =>
      'at' in event ? { ...event, at: Math.min(event.at + offset.value, now) } : event;
    for (const events of waiting.splice(0)) deliver(events.map(onPageClock));
  }

  port.onmessage = ({ data }: MessageEvent<ReaderMessage>): void => {
    if ('events' in data) {
      send('received');
      waiting.push(data.events);
    } else {
      onPong(data);
    }
    // With trouble there may be no reader left to answer a ping.
    if (isClockSynced || waiting[0]?.[0].type === 'trouble') deliverWaiting();
  };
  const timer = setInterval(ping, PING_EVERY_MS);
  ping();

  return () => {
    clearInterval(timer);
    port.onmessage = null;
    port.close();
  };
}
