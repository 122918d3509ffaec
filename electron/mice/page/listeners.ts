import type { DeviceId, MiceEvent } from '../events.ts';

export type Listener = (events: readonly MiceEvent[]) => void;

/** The page's listeners, and the mice that are present. */
export class MiceListeners {
  private readonly subscribers = new Set<Listener>();
  private readonly present = new Map<DeviceId, MiceEvent>();
  private status?: MiceEvent;

  get isEmpty(): boolean {
    return this.subscribers.size === 0;
  }

  /** A late subscriber first gets the status and the mice present. Returns `unsubscribe`. */
  subscribe(listener: Listener): () => void {
    const missed = this.status ? [this.status, ...this.present.values()] : [];
    const subscriber: Listener = (events) => listener([...missed.splice(0), ...events]);
    this.subscribers.add(subscriber);
    queueMicrotask(() => {
      if (missed.length > 0 && this.subscribers.has(subscriber)) subscriber([]);
    });
    return () => {
      this.subscribers.delete(subscriber);
      if (!this.isEmpty) return;
      this.status = undefined;
      this.present.clear();
    };
  }

  emit(batch: readonly MiceEvent[]): void {
    if (this.isEmpty) return;
    const events = batch[0].type === 'ready' ? [...batch, ...this.goneFrom(batch)] : batch;
    for (const event of events) this.note(event);
    for (const listener of [...this.subscribers]) listener(events);
  }

  /** A new reader knows nothing of mice that were unplugged while there was none. */
  private goneFrom(firstBatch: readonly MiceEvent[]): MiceEvent[] {
    return [...this.present.keys()]
      .filter((id) => !firstBatch.some((event) => event.type === 'added' && event.device === id))
      .map((device) => ({ type: 'removed', device }));
  }

  private note(event: MiceEvent): void {
    if (event.type === 'ready' || event.type === 'trouble') this.status = event;
    if (event.type === 'trouble') this.present.clear();
    if (event.type === 'added') this.present.set(event.device, event);
    if (event.type === 'removed') this.present.delete(event.device);
  }
}
