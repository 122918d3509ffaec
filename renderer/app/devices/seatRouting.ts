import type { Place } from '../../input/clothController.ts';
import type { Device } from '../../input/device.ts';
import type { Store } from '../../platform/store.ts';
import { seatOf } from '../../seats/participant.ts';
import type { QuarterTurns } from '../../table/layout/geometry.ts';
import type { SeatLayout } from '../../table/layout/seat.ts';
import { type Activity, participantsOf, type TableView } from '../activity.ts';
import type { ActivityStack } from '../stack.ts';

/** Finds a device's cloth and seat, by the input policies of the activities on the stack. */
export class SeatRouting {
  constructor(
    private readonly stack: ActivityStack,
    private readonly view: Store<TableView>,
  ) {}

  get isRoundOn(): boolean {
    return this.stack.top?.input.isRoundOn() ?? false;
  }

  /** The cloths that a device may touch. */
  placesFor(device: Device): Place[] {
    const policy = this.stack.top?.input;
    return this.view
      .getState()
      .mats.flatMap(({ frame, cloth }, seat) =>
        cloth && policy?.allows(device, { type: 'cloth', seat })
          ? [{ frame, controller: cloth.controller }]
          : [],
      );
  }

  seatLayoutOf(device: Device): SeatLayout | null {
    return seatLayoutIn(this.view.getState(), device);
  }

  /** How a device's player sits at a flat screen, which neither a review nor a lesson changes. */
  turnsOf(device: Device): QuarterTurns {
    const view = this.seated?.view.getState();
    return (view && seatLayoutIn(view, device)?.mat.facing.turns) ?? 0;
  }

  /** A press by a device without a seat asks for one. Says whether it got one. */
  offerSeat(device: Device): boolean {
    return this.seated?.input.seating?.offerSeat(device) ?? false;
  }

  unplug(device: Device): void {
    for (const { input } of this.stack.all) {
      if (input.driver?.getState() === device) input.driver.setState(null);
      input.seating?.unplug(device);
    }
  }

  /** The match or the lobby, also while something else lies over it. */
  private get seated(): Activity | undefined {
    return this.stack.all.findLast(({ input }) => input.seating);
  }
}

function seatLayoutIn(view: TableView, device: Device): SeatLayout | null {
  const seat = seatOf(participantsOf(view), device);
  return seat === null ? null : (view.layout?.seats[seat] ?? null);
}
