import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Hand } from '../../../engine/cloth/hand.ts';
import type { Profiles } from '../../../engine/formats/profiles.ts';
import {
  type PracticeAction,
  type PracticeRound,
  reducePractice,
} from '../../../engine/practice/practiceRound.ts';
import { HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import { type ClothLook, clothView, type SeatedView, seatedView } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import { currentName } from '../../app/saved/savedData.ts';
import type { MatchCue } from '../../audio/cue.ts';
import type { ClothController, PlayerAction } from '../../input/clothController.ts';
import { ANY_DEVICE, type InputPolicy } from '../../input/policy.ts';
import { derive, type Get, type Store } from '../../platform/store.ts';
import { animationOf } from '../../seats/freeCloth.ts';
import { newParticipant, type Participant, person } from '../../seats/participant.ts';
import { layOutTable } from '../../table/layout/table.ts';
import type { ClothAnimation } from '../../table/motion/clothAnimation.ts';
import { openReview } from '../review/openReview.ts';

/** The one cloth of a lesson, the journey or a rush. */
export interface PracticeCloth extends ClothController {
  readonly round: Store<PracticeRound>;
}

interface RoundHandlers {
  onFilled(round: PracticeRound): void;
  onGiveUp(): void;
}

/** A cloth for one order after another, with hints and no clock. */
export class UntimedCloth implements PracticeCloth {
  readonly round: StoreApi<PracticeRound>;
  readonly hand: Store<Hand>;
  readonly animation: ClothAnimation;

  constructor(
    private readonly app: App,
    first: PracticeRound,
    private readonly handlers: RoundHandlers,
  ) {
    this.round = createStore(() => first);
    this.hand = derive((get) => get(this.round).hand);
    this.animation = animationOf(this.hand, app.clock);
    app.sound.play({ type: 'reveal' });
  }

  deal(round: PracticeRound): void {
    this.round.setState(round, true);
    this.app.sound.play({ type: 'reveal' });
  }

  mayFold(): boolean {
    return this.round.getState().status !== 'filled';
  }

  allows(): boolean {
    return true;
  }

  act(action: PlayerAction | PracticeAction, at: number): void {
    if (!this.mayFold()) return;
    if (action.type === 'giveUp') {
      this.handlers.onGiveUp();
      return;
    }
    const round = reducePractice(this.round.getState(), action, at);
    if (round === this.round.getState()) return;
    this.round.setState(round, true);
    if (action.type === 'serve') this.app.sound.play(verdictCue(round.status === 'filled'));
    if (round.status === 'filled') this.handlers.onFilled(round);
  }

  askForHint(): void {
    this.act({ type: 'askForHint' }, this.app.clock.now());
  }
}

export function verdictCue(isRight: boolean): MatchCue {
  return { type: isRight ? 'right' : 'wrong', seat: 0 };
}

/** The current profile's player, who may use any device. */
export function learnerOf(profiles: Profiles): Participant {
  return newParticipant(person(), 0, currentName(profiles) ?? '');
}

/** A table with this one cloth on it. */
export function practiceView(
  app: App,
  cloth: PracticeCloth,
  lookOf: (get: Get) => ClothLook = () => ({}),
): Store<SeatedView> {
  return derive((get) => {
    const { menu = HOUSE_MENU, status } = get(cloth.round);
    const view = clothView(learnerOf(get(app.saved.profiles)), cloth, { menu, ...lookOf(get) });
    const isInPlay = status !== 'filled';
    return { ...seatedView(layOutTable(get(app.viewport), 1), [view]), isInPlay };
  });
}

/** Any device may fold. While there is an order to fill, keys and pad buttons are all for that. */
export function practicePolicy(cloth: PracticeCloth): InputPolicy {
  return { ...ANY_DEVICE, isRoundOn: () => cloth.mayFold() };
}

export function reviewPractice(app: App, { card, hand, menu = HOUSE_MENU }: PracticeRound): void {
  const participants = [learnerOf(app.saved.profiles.getState())];
  void openReview(app, { card, hand, menu, participants, seat: 0 }, null);
}
