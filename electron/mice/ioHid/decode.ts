// Pages and usages are from <IOKit/hid/IOHIDUsageTables.h>.

import type { Input } from '../backEnd.ts';
import { AbsolutePointer, type Range } from '../backEnd.ts';
import type { MouseButton } from '../events.ts';

export const PAGE = {
  genericDesktop: 0x01,
  button: 0x09,
  consumer: 0x0c,
  digitizer: 0x0d,
} as const;
export const USAGE = {
  pointer: 0x01,
  mouse: 0x02,
  touchScreen: 0x04,
  keyboard: 0x06,
  x: 0x30,
  y: 0x31,
  wheel: 0x38,
  pan: 0x238,
} as const;

const BUTTONS: Readonly<Record<number, MouseButton | undefined>> = {
  1: 'left',
  2: 'right',
  3: 'middle',
};

/** An IOHIDValue, with what its element says. Values of one report have the same `ticks`. */
export interface HidValue {
  readonly ticks: bigint;
  readonly page: number;
  readonly usage: number;
  readonly value: number;
  /** Null for a relative element. */
  readonly range: Range | null;
}

/** A moment on both clocks, and the length of a tick as `mach_timebase_info` gives it. */
export interface MachClock {
  readonly ticks: bigint;
  readonly at: number;
  readonly numer: number;
  readonly denom: number;
}

/** Goes by age, because Mach's absolute time stops during sleep and the reader's clock may not. */
export function timeOf(ticks: bigint, clock: MachClock): number {
  return clock.at - (Number(clock.ticks - ticks) * clock.numer) / clock.denom / 1e6;
}

/** Puts one device's values back together into reports, and says what each means. */
export class HidDecoder {
  private readonly held = new Set<MouseButton>();
  private readonly absoluteAxes = new Map<number, HidValue>();
  private absolute?: AbsolutePointer;

  decode(values: readonly HidValue[], clock: MachClock): Input[] {
    return [...new Set(values.map(({ ticks }) => ticks))].flatMap((ticks) => {
      const report = values.filter((value) => value.ticks === ticks);
      const at = timeOf(ticks, clock);
      return [...this.positions(report, at), ...motions(report, at), ...this.presses(report, at)];
    });
  }

  private positions(report: readonly HidValue[], at: number): Input[] {
    for (const value of report) {
      if (value.page === PAGE.genericDesktop && value.range)
        this.absoluteAxes.set(value.usage, value);
    }
    const [x, y] = [this.absoluteAxes.get(USAGE.x), this.absoluteAxes.get(USAGE.y)];
    if (!x?.range || !y?.range) return [];
    this.absolute ??= new AbsolutePointer(x.range, y.range);
    return this.absolute.moveTo(at, x.value, y.value);
  }

  private presses(report: readonly HidValue[], at: number): Input[] {
    return report.flatMap(({ page, usage, value }): Input[] => {
      const button = page === PAGE.button ? BUTTONS[usage] : undefined;
      const down = value !== 0;
      if (!button || down === this.held.has(button)) return [];
      if (down) this.held.add(button);
      else this.held.delete(button);
      return [{ type: 'button', at, button, down }];
    });
  }
}

function motions(report: readonly HidValue[], at: number): Input[] {
  const total = (page: number, usage: number): number =>
    report
      .filter((value) => value.page === page && value.usage === usage && !value.range)
      .reduce((sum, { value }) => sum + value, 0);
  const both: (Input & { dx: number; dy: number })[] = [
    {
      type: 'move',
      at,
      dx: total(PAGE.genericDesktop, USAGE.x),
      dy: total(PAGE.genericDesktop, USAGE.y),
    },
    {
      type: 'wheel',
      at,
      dx: total(PAGE.consumer, USAGE.pan),
      dy: 0 - total(PAGE.genericDesktop, USAGE.wheel),
    },
  ];
  return both.filter(({ dx, dy }) => dx || dy);
}
