import { createStore } from 'zustand/vanilla';
import { verdictOf } from '../../../engine/match/match.ts';
import type { Activity } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import type { Stop, Store } from '../../platform/store.ts';
import { derive, stopAll, watch } from '../../platform/store.ts';
import { isPerson } from '../../seats/participant.ts';
import type { Table } from './matchTable.ts';

/** From the start of a check, and from the end of each review. */
const MOMENT_MS = 3000;

/** Among several people, the quickest must not clear the table before the others could ask to be shown. */
export class CheckHold {
  /** Somebody has asked for the next round, and it is about to come. */
  readonly isMovingOn = createStore(() => false);
  readonly dispose: Stop;
  private shownAt = 0;
  private cancel: Stop = () => {};

  constructor(
    private readonly app: App,
    activity: Activity,
    private readonly table: Store<Table>,
  ) {
    const isOnShow = derive(
      (get) =>
        get(table).match.phase.name === 'check' && get(app.stack.activities).at(-1) === activity,
    );
    const stop = watch(isOnShow, () => {
      this.cancel();
      this.shownAt = app.clock.now();
      this.isMovingOn.setState(false);
    });
    this.dispose = () => stopAll([stop, this.cancel]);
  }

  moveOn(): void {
    const { match, participants, send } = this.table.getState();
    const people = participants.filter((one, seat) => isPerson(one) && verdictOf(match, seat));
    const ms = people.length > 1 ? this.shownAt + MOMENT_MS - this.app.clock.now() : 0;
    if (ms <= 0) {
      send({ type: 'clearTable' });
      return;
    }
    this.cancel();
    this.isMovingOn.setState(true);
    this.cancel = this.app.clock.after(ms, () => send({ type: 'clearTable' }));
  }
}
