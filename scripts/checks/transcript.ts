import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import type { MiceEvent } from '../../electron/mice/events.ts';

/** Long enough for a slow computer that emulates another. It only catches a hang. */
const TIMEOUT_MS = 180_000;

/** The output of `mice --json`, to be read in order. Other lines are kept to explain a failure. */
export class Transcript {
  private readonly unread: MiceEvent[] = [];
  private readonly lines: string[] = [];
  private readonly changes = new EventEmitter();
  private hasEnded = false;

  add(line: string): void {
    this.lines.push(line);
    if (line.startsWith('{"type"')) this.unread.push(JSON.parse(line));
    this.changes.emit('change');
  }

  end(): void {
    this.hasEnded = true;
    this.changes.emit('change');
  }

  /** The next event must have these values, so one that should not be there fails too. */
  async expect<Type extends MiceEvent['type']>(
    type: Type,
    values: Readonly<Record<string, unknown>> = {},
  ): Promise<Extract<MiceEvent, { type: Type }>> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    while (this.unread.length === 0 && !this.hasEnded && !signal.aborted) {
      await once(this.changes, 'change', { signal }).catch(() => {});
    }
    const event = this.unread.shift();
    const wanted = { type, ...values };
    const message = `Expected ${JSON.stringify(wanted)}. The last output:\n${this.lines.slice(-30).join('\n')}`;
    assert.deepEqual(event, { ...event, ...wanted }, message);
    return event as Extract<MiceEvent, { type: Type }>;
  }
}
