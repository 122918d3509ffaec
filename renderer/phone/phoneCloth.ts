import { createStore } from 'zustand/vanilla';
import type { Hand } from '../../engine/cloth/hand.ts';
import { handRefusal } from '../../engine/cloth/hand.ts';
import type { Move } from '../../engine/cloth/move.ts';
import type { TileSet } from '../../engine/cloth/tiles.ts';
import { roundOf } from '../../engine/match/match.ts';
import { foldLimitOf } from '../../engine/match/round.ts';
import { allowsHints } from '../../engine/match/settings.ts';
import { cardOnShow, isScored } from '../activities/match/matchTable.ts';
import { carriedFlapOf } from '../app/phones/carriedFlap.ts';
import type { MatchScreen } from '../app/phones/phoneView.ts';
import type { ClothController, PlayerAction } from '../input/clothController.ts';
import type { Clock } from '../platform/clock.ts';
import { derive, type Store } from '../platform/store.ts';
import { animationOf } from '../seats/freeCloth.ts';
import type { ClothAnimation } from '../table/motion/clothAnimation.ts';
import type { HostMirror } from './hostMirror.ts';

/** The one cloth that a phone has, in the lobby and in every match. */
export class PhoneCloth implements ClothController {
  readonly hand: Store<Hand>;
  readonly animation: ClothAnimation;
  /**
   * The order for which hints are showing. They are worked out here, and the game only notes the
   * asking.
   */
  readonly hintsFor = createStore<TileSet | undefined>(() => undefined);

  constructor(
    clock: Clock,
    private readonly host: HostMirror,
  ) {
    this.hand = derive((get) => get(host.state).hand);
    this.animation = animationOf(this.hand, clock);
    this.animation.onChange(() => {
      const { preview } = this.animation;
      host.carry(preview && carriedFlapOf(preview));
    });
    host.state.subscribe(
      () =>
        this.matchScreen?.match.phase.name !== 'folding' && this.hintsFor.setState(undefined, true),
    );
  }

  get askForHint(): (() => void) | undefined {
    const screen = this.matchScreen;
    return screen && allowsHints(screen.match.settings)
      ? () => this.toggleHints(screen)
      : undefined;
  }

  mayFold(): boolean {
    const { view, pending } = this.host.state.getState();
    if (view?.screen.type === 'lobby') return true;
    const hasCalled = pending.some(({ action }) =>
      ['serve', 'giveUp', 'pass'].includes(action.type),
    );
    return Boolean(this.matchScreen?.mayFold) && !hasCalled;
  }

  allows(move: Move): boolean {
    return (
      this.mayFold() && !handRefusal(this.hand.getState(), { type: 'move', move }, this.foldLimit)
    );
  }

  act(action: PlayerAction, at: number): void {
    // Keys have one button for both.
    const isPass = action.type === 'giveUp' && this.matchScreen?.match.settings.isDinner;
    if (this.mayFold()) this.host.act(isPass ? { type: 'pass' } : action, at, this.foldLimit);
  }

  private get matchScreen(): MatchScreen | null {
    const screen = this.host.state.getState().view?.screen;
    return screen?.type === 'match' ? screen : null;
  }

  private get foldLimit(): number {
    const screen = this.matchScreen;
    const round = screen && isScored(screen.match, screen.seat) && roundOf(screen.match);
    return round ? foldLimitOf(screen.match.settings, round, screen.seat) : Infinity;
  }

  private toggleHints(screen: MatchScreen): void {
    const order = cardOnShow(screen, screen.seat)?.order;
    if (!this.mayFold()) return;
    this.host.act({ type: 'hint' });
    this.hintsFor.setState((shown) => (shown === order ? undefined : order), true);
  }
}
