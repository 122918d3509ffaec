import type { ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import { isSameMove } from '../../../engine/cloth/move.ts';
import { NO_TILES, type TileSet } from '../../../engine/cloth/tiles.ts';
import { wayToShow } from '../../../engine/puzzle/hints.ts';
import { solve } from '../../../engine/puzzle/orders.ts';
import { type Activity, clothView, type SeatedView, seatedView } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import type { ClothController } from '../../input/clothController.ts';
import { ANY_DEVICE } from '../../input/policy.ts';
import { wait } from '../../platform/clock.ts';
import { derive, type Store } from '../../platform/store.ts';
import { DemoHand } from '../../seats/demoHand.ts';
import { FreeCloth } from '../../seats/freeCloth.ts';
import { newParticipant, person } from '../../seats/participant.ts';
import { layOutFree } from '../../table/layout/free.ts';
import { FreeFoldScreen } from './FreeFoldScreen.tsx';

/** Time for a cloth to open, or a flap to land, before the next fold. */
const BETWEEN_FOLDS_MS = 450;

/** A solution that the gloved hand is folding. */
interface Showing {
  readonly demoHand: DemoHand;
  /** The fold being made, from 1, and how many there are in all. */
  readonly fold: number;
  readonly folds: number;
}

/** A cloth with no order, its layers drawn apart, and a picker of dishes. */
export class FreeFoldActivity implements Activity {
  readonly picks = createStore<TileSet>(() => NO_TILES);
  /** Null if no cloth shows just the picked dishes. Beyond four dishes its deck means nothing. */
  readonly card = derive((get) => (get(this.picks) === NO_TILES ? null : solve(get(this.picks))));
  readonly showing = createStore<Showing | null>(() => null);
  /** The player's hold on the cloth. Whatever they do to it sends the gloved hand away first. */
  readonly controller: ClothController;
  readonly view: Store<SeatedView>;
  readonly input = ANY_DEVICE;
  readonly Screen = (): ReactNode => <FreeFoldScreen activity={this} />;
  private readonly cloth: FreeCloth;

  constructor(private readonly app: App) {
    this.cloth = new FreeCloth(app.clock);
    this.controller = this.newController();
    const cloth = derive((get) =>
      clothView(newParticipant(person(), 0), this.controller, { marks: get(this.picks) }),
    );
    this.view = derive((get) => seatedView(layOutFree(get(app.viewport)), [get(cloth)]));
  }

  pick(picks: TileSet): void {
    this.stopShowing();
    this.picks.setState(picks);
  }

  /** If the cloth is part of the way to a solution, it goes on from there. */
  async showHow(): Promise<void> {
    const { cloth, app } = this;
    const card = this.card.getState();
    if (!card) return;
    this.stopShowing();
    const begun = cloth.hand.getState().history.map(({ step }) => step.move);
    const way = wayToShow(card, begun, app.devices.possibleFolds);
    const isOnItsWay =
      begun.length < way.length && begun.every((move, index) => isSameMove(move, way[index]));
    if (!isOnItsWay) cloth.act({ type: 'flatten' }, app.clock.now());

    const demoHand = new DemoHand(cloth, app);
    for (let made = isOnItsWay ? begun.length : 0; made < way.length && demoHand.mayAct; made++) {
      this.showing.setState({ demoHand, fold: made + 1, folds: way.length });
      await demoHand.fold(way[made]);
      await wait(app.clock, BETWEEN_FOLDS_MS);
    }
    if (demoHand.mayAct) this.stopShowing();
  }

  stopShowing(): void {
    this.showing.getState()?.demoHand.dispose();
    this.showing.setState(null, true);
  }

  back(): void {
    this.app.stack.leave(this);
  }

  pause(): void {}

  dispose(): void {
    this.stopShowing();
  }

  private newController(): ClothController {
    const { cloth } = this;
    return {
      hand: cloth.hand,
      animation: cloth.animation,
      mayFold: () => true,
      // A drag asks this before it lifts a flap.
      allows: () => {
        this.stopShowing();
        return true;
      },
      act: (action, at) => {
        // Enter is Serve to the cloth, but here it only presses a button, which may be Stop.
        if (action.type === 'serve') return;
        this.stopShowing();
        cloth.act(action, at);
      },
      askForHint: () => void this.showHow(),
    };
  }
}

const opened = new WeakMap<App, FreeFoldActivity>();

/** The same one each time, so that the cloth and the picks are as they were left. */
export function freeFoldOf(app: App): FreeFoldActivity {
  const activity = opened.get(app) ?? new FreeFoldActivity(app);
  opened.set(app, activity);
  return activity;
}

export interface FreeFoldProps {
  readonly activity: FreeFoldActivity;
}
