import type { ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import type { Hand } from '../../../engine/cloth/hand.ts';
import type { Seat } from '../../../engine/match/match.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { type Comparison, compareWithShortest } from '../../../engine/practice/comparison.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import type { Card } from '../../../engine/puzzle/orders.ts';
import { type Activity, clothView, type SeatedView, seatedView } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import type { Device } from '../../input/device.ts';
import type { InputPolicy } from '../../input/policy.ts';
import { wait } from '../../platform/clock.ts';
import { derive, type Store } from '../../platform/store.ts';
import { DemoHand } from '../../seats/demoHand.ts';
import { FreeCloth } from '../../seats/freeCloth.ts';
import { DEMONSTRATION, newParticipant, type Participant } from '../../seats/participant.ts';
import { layOutTable } from '../../table/layout/table.ts';
import { ReviewScreen } from './ReviewScreen.tsx';

const OPENING_MS = 700;
const BETWEEN_MS = 650;

/** A round that is over, as one player saw it. */
export interface PlayedRound {
  readonly card: Card;
  readonly menu: Menu;
  readonly participants: readonly Participant[];
  readonly seat: Seat;
  readonly hand: Hand;
}

interface Playback {
  /** Null before it begins, and once it has ended. */
  readonly demoHand: DemoHand | null;
  readonly isHeld: boolean;
}

/** "Show me": the player's own moves and a shortest solution, fold by fold and side by side. */
export class ReviewActivity implements Activity {
  readonly comparison: Comparison;
  readonly ownCloth: FreeCloth;
  readonly shortestCloth: FreeCloth;
  readonly teacher: Participant;
  readonly playback = createStore<Playback>(() => ({ demoHand: null, isHeld: false }));
  readonly view: Store<SeatedView>;
  readonly input: InputPolicy;
  readonly Screen = (): ReactNode => <ReviewScreen review={this} />;

  constructor(
    private readonly app: App,
    readonly played: PlayedRound,
    opener: Device | null,
  ) {
    const { card, menu, participants, seat, hand } = played;
    this.comparison = compareWithShortest(card, hand, app.devices.possibleFolds);
    this.ownCloth = new FreeCloth(app.clock);
    this.shortestCloth = new FreeCloth(app.clock);
    this.teacher = newParticipant(DEMONSTRATION, (participants[seat].hem + 1) % MOST_SEATS);
    const look = { menu, marks: card.order };
    const cloths = [
      clothView(participants[seat], this.ownCloth, look),
      clothView(this.teacher, this.shortestCloth, look),
    ];
    this.view = derive((get) => seatedView(layOutTable(get(app.viewport), cloths.length), cloths));
    this.input = app.stack.menuFor(opener);
  }

  onShown(): void {
    void this.play();
  }

  async play(): Promise<void> {
    const { clock } = this.app;
    const { ownMoves, shortestMoves } = this.comparison;
    this.stop();
    this.ownCloth.reset();
    this.shortestCloth.reset();
    const demoHand = new DemoHand(this.shortestCloth, this.app);
    this.playback.setState({ demoHand });

    await wait(clock, OPENING_MS);
    const moves = Math.max(ownMoves.length, shortestMoves.length);
    for (let index = 0; index < moves && demoHand.mayAct; index++) {
      const [own, shortest] = [ownMoves.at(index), shortestMoves.at(index)];
      await (shortest ? demoHand.fold(shortest) : demoHand.rest());
      if (own && demoHand.mayAct) this.ownCloth.act({ type: 'move', move: own }, clock.now());
      await wait(clock, BETWEEN_MS);
      await this.released();
    }
    if (demoHand.mayAct) this.stop();
  }

  /** A fold under way is finished first. */
  hold(isHeld: boolean): void {
    this.playback.setState({ isHeld });
  }

  back(): void {
    this.app.stack.leave(this);
  }

  pause(): void {}

  dispose(): void {
    this.stop();
  }

  private stop(): void {
    this.playback.getState().demoHand?.dispose();
    this.playback.setState({ demoHand: null, isHeld: false });
  }

  private async released(): Promise<void> {
    if (!this.playback.getState().isHeld) return;
    await new Promise<void>((resolve) => {
      const stop = this.playback.subscribe(({ isHeld }) => {
        if (isHeld) return;
        stop();
        resolve();
      });
    });
  }
}
