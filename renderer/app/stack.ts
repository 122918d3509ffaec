import { createStore } from 'zustand';
import type { Device } from '../input/device.ts';
import { drivenBy, type InputPolicy, MENU, type MenuPolicy } from '../input/policy.ts';
import { derive, type Store } from '../platform/store.ts';
import type { Activity } from './activity.ts';

/** What is going on, from the root activity up to the one that has the input. */
export class ActivityStack {
  private readonly store = createStore<readonly Activity[]>(() => []);
  /** The bottom one first. */
  readonly activities: Store<readonly Activity[]> = derive((get) => get(this.store));

  get all(): readonly Activity[] {
    return this.store.getState();
  }

  get top(): Activity | undefined {
    return this.all.at(-1);
  }

  /** Each player has a device of their own, so a menu belongs to the one who opened it. */
  get isMultiplayer(): boolean {
    return this.all.some(({ input }) => input.isMultiplayer);
  }

  open(activity: Activity): void {
    this.set([...this.all, activity]);
  }

  /** For code that is loaded when needed. Nothing opens if the player has moved on meanwhile. */
  async openWhenLoaded<Module>(
    loading: Promise<Module>,
    make: (module: Module) => Activity,
  ): Promise<void> {
    const { top } = this;
    const module = await loading;
    if (this.top === top) this.open(make(module));
  }

  /** Slips an activity in under any others that lie on `beneath`. */
  openAbove(beneath: Activity, activity: Activity): void {
    this.set(this.all.toSpliced(this.all.indexOf(beneath) + 1, 0, activity));
  }

  /** Closes an activity with all above it, and opens the next in their place if there is one. */
  leave(activity: Activity, next?: Activity): void {
    const index = this.all.indexOf(activity);
    if (index < 0) next?.dispose();
    else this.set([...this.all.slice(0, index), ...(next ? [next] : [])]);
  }

  /** Closes all that lies on an activity, and opens the next in its place if there is one. */
  returnTo(activity: Activity, next?: Activity): void {
    const index = this.all.indexOf(activity);
    if (index < 0) next?.dispose();
    else if (activity !== this.top || next)
      this.set([...this.all.slice(0, index + 1), ...(next ? [next] : [])]);
  }

  /** Esc, with null, works for whoever drives the menu. A pad's Start obeys the policy. */
  back(device: Device | null): void {
    const { top } = this;
    if (device === null || top?.input.allows(device, MENU)) top?.back(device);
  }

  pause(opener: Device | null): void {
    for (const activity of this.all) activity.pause(opener);
  }

  /** For an activity's controls, which stay on the screen for a moment after it has left the top. */
  policyOf(activity: Activity): InputPolicy {
    const { input } = activity;
    return {
      ...input,
      allows: (device, target) => this.top === activity && input.allows(device, target),
    };
  }

  /** A policy for a menu that this device opens. */
  menuFor(opener: Device | null): MenuPolicy {
    return drivenBy(this.isMultiplayer ? opener : null);
  }

  /** Lets anybody work the open menus, for when their driver may not be able to. */
  shareMenus(): void {
    for (const { input } of this.all) input.driver?.setState(null);
  }

  private set(activities: readonly Activity[]): void {
    const before = this.all;
    this.store.setState(activities, true);
    for (const activity of before.toReversed())
      if (!activities.includes(activity)) activity.dispose();
    const shown = shownOf(activities);
    if (shown !== shownOf(before)) shown?.onShown?.();
  }
}

/** The one whose screen is in sight, under any dialogs. */
export function shownOf(activities: readonly Activity[]): Activity | undefined {
  return activities.findLast(({ isDialog }) => !isDialog);
}
