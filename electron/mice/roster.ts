import type { Input, Mouse, Part, Reports } from './backEnd.ts';
import type { DeviceId, MiceEvent } from './events.ts';

/** What one reader leaves to the next, so that mice keep their ids. */
export interface GivenIds {
  readonly byKey: ReadonlyMap<string, DeviceId>;
  readonly last: DeviceId;
}

export const NO_IDS: GivenIds = { byKey: new Map(), last: 0 };

/** Joins the system's devices into mice, and numbers them. */
export class Roster implements Reports {
  private readonly mice = new Map<Part, Mouse>();
  private readonly ids = new Map<string, DeviceId>();
  private readonly inherited: Map<string, DeviceId>;
  private last: DeviceId;

  constructor(
    private readonly emit: (event: MiceEvent) => void,
    given: GivenIds,
  ) {
    this.inherited = new Map(given.byKey);
    this.last = given.last;
  }

  get givenIds(): GivenIds {
    return { byKey: new Map(this.ids), last: this.last };
  }

  /** A mouse that has not turned up by now was unplugged, and is new if it returns. */
  forgetAbsent(): void {
    this.inherited.clear();
  }

  plugged(part: Part, mouse: Mouse): void {
    this.mice.set(part, mouse);
    if (!mouse.isDoubtful || this.inherited.has(mouse.key)) this.admit(mouse);
  }

  unplugged(part: Part): void {
    const mouse = this.mice.get(part);
    if (!mouse) return;
    this.mice.delete(part);
    const device = this.ids.get(mouse.key);
    if (!device || [...this.mice.values()].some(({ key }) => key === mouse.key)) return;
    this.ids.delete(mouse.key);
    this.emit({ type: 'removed', device });
  }

  input(part: Part, input: Input): void {
    const mouse = this.mice.get(part);
    if (mouse) this.emit({ ...input, device: this.admit(mouse) });
  }

  private admit({ key, name }: Mouse): DeviceId {
    const known = this.ids.get(key);
    if (known) return known;
    const device = this.inherited.get(key) ?? ++this.last;
    this.inherited.delete(key);
    this.ids.set(key, device);
    this.emit({ type: 'added', device, name });
    return device;
  }
}
