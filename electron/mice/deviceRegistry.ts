import type { DeviceEvents, Input, Mouse, SystemDeviceId } from './backEnd.ts';
import type { DeviceId, MiceEvent } from './events.ts';

/** Passed from one reader process to the next, so that mice keep their ids. */
export interface AssignedIds {
  readonly byKey: ReadonlyMap<string, DeviceId>;
  readonly last: DeviceId;
}

export const NO_IDS: AssignedIds = { byKey: new Map(), last: 0 };

/** Gives each mouse an id. The system may list one mouse as several devices. */
export class DeviceRegistry implements DeviceEvents {
  private readonly mice = new Map<SystemDeviceId, Mouse>();
  private readonly ids = new Map<string, DeviceId>();
  private readonly inherited: Map<string, DeviceId>;
  private last: DeviceId;

  constructor(
    private readonly emit: (event: MiceEvent) => void,
    previous: AssignedIds,
  ) {
    this.inherited = new Map(previous.byKey);
    this.last = previous.last;
  }

  get assignedIds(): AssignedIds {
    return { byKey: new Map(this.ids), last: this.last };
  }

  /** A mouse that has not turned up by now was unplugged, and is new if it returns. */
  forgetAbsent(): void {
    this.inherited.clear();
  }

  plugged(systemId: SystemDeviceId, mouse: Mouse): void {
    this.mice.set(systemId, mouse);
    if (!mouse.isUnconfirmed || this.inherited.has(mouse.key)) this.idFor(mouse);
  }

  unplugged(systemId: SystemDeviceId): void {
    const mouse = this.mice.get(systemId);
    if (!mouse) return;
    this.mice.delete(systemId);
    const device = this.ids.get(mouse.key);
    if (!device || [...this.mice.values()].some(({ key }) => key === mouse.key)) return;
    this.ids.delete(mouse.key);
    this.emit({ type: 'removed', device });
  }

  input(systemId: SystemDeviceId, input: Input): void {
    const mouse = this.mice.get(systemId);
    if (mouse) this.emit({ ...input, device: this.idFor(mouse) });
  }

  private idFor({ key, name }: Mouse): DeviceId {
    const known = this.ids.get(key);
    if (known) return known;
    const device = this.inherited.get(key) ?? ++this.last;
    this.inherited.delete(key);
    this.ids.set(key, device);
    this.emit({ type: 'added', device, name });
    return device;
  }
}
