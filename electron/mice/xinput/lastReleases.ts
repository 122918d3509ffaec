import type { RawEvent } from 'x11';

/** How long a busy server may take between letting go of a device's buttons and removing it. */
const REMOVAL_MS = 100;

/** Finds the releases that were the last thing a device did before it was removed. */
export class LastReleases {
  private readonly byDevice = new Map<number, RawEvent[]>();
  private readonly final = new WeakSet<RawEvent>();

  note(event: RawEvent): void {
    const { name, deviceId } = event;
    if (name !== 'XIRawButtonRelease') this.byDevice.delete(deviceId);
    else this.byDevice.set(deviceId, [...(this.byDevice.get(deviceId) ?? []), event]);
  }

  noteRemoval(deviceId: number, time: number): void {
    for (const release of this.byDevice.get(deviceId) ?? []) {
      if (time - release.time <= REMOVAL_MS) this.final.add(release);
    }
    this.byDevice.delete(deviceId);
  }

  cameWithRemoval(release: RawEvent): boolean {
    return this.final.has(release);
  }
}
