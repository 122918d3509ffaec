import type { TFunction } from 'i18next';
import { Check, MoveDown, MoveLeft, MoveRight, MoveUp, Pause, Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { FLAT } from '../../../engine/cloth/cloth.ts';
import type { Hand } from '../../../engine/cloth/hand.ts';
import { isTurnOver, type Move, type Step, stepOf } from '../../../engine/cloth/move.ts';
import type { Seat } from '../../../engine/match/match.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { type Comparison, compareWithShortest } from '../../../engine/practice/comparison.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import type { Hint } from '../../../engine/puzzle/hints.ts';
import type { Card } from '../../../engine/puzzle/orders.ts';
import { type Activity, clothView, type SeatedView, seatedView } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import type { Device, DeviceKind } from '../../input/device.ts';
import { foldsOn, hasButtonsOnly, kindOf } from '../../input/device.ts';
import type { InputPolicy } from '../../input/policy.ts';
import { wait } from '../../platform/clock.ts';
import { derive, type Store } from '../../platform/store.ts';
import { DemoHand } from '../../seats/demoHand.ts';
import { FreeCloth } from '../../seats/freeCloth.ts';
import { DEMONSTRATION, newParticipant, type Participant } from '../../seats/participant.ts';
import type { MatFrame } from '../../table/layout/mat.ts';
import { layOutTable } from '../../table/layout/table.ts';
import { Button } from '../../widgets/Button.tsx';
import { nameOf } from '../../widgets/names.tsx';
import { placedAt } from '../../widgets/styles.ts';
import { Board } from '../../widgets/table/Board.tsx';
import { OrderCard } from '../../widgets/table/Cards.tsx';
import { GloveView } from '../../widgets/table/GloveView.tsx';
import matCss from '../../widgets/table/MatOverlay.module.css';
import { PlainSeat } from '../../widgets/table/Seat.tsx';
import { hintWords, useWording } from '../practiceRound/hints.ts';
import css from './MoveList.module.css';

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
  /** The kind of device that asked. The way is shown in its folds and its terms. */
  readonly device: DeviceKind;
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
    this.device = opener ? kindOf(opener) : app.devices.state.getState().lastUsed;
    this.comparison = compareWithShortest(card, hand, foldsOn(this.device));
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

function ReviewScreen({ review }: { review: ReviewActivity }): ReactNode {
  const { t } = useTranslation();
  const { played, comparison } = review;
  const { card, menu, participants, seat, hand } = played;
  const { layout } = useStore(review.view);
  const { demoHand, isHeld } = useStore(review.playback);

  return (
    <>
      <Board
        layout={layout.board}
        heading={t('review.heading')}
        prompt={findingOf(t, comparison)}
        corner={
          demoHand && (
            <Button
              tone="quiet"
              icon={isHeld ? Play : Pause}
              label={t(isHeld ? 'review.goOn' : 'review.hold')}
              onPress={() => review.hold(!isHeld)}
            />
          )
        }
        counter={
          <>
            <Button icon={RotateCcw} onPress={() => void review.play()}>
              {t('review.replay')}
            </Button>
            <Button tone="gold" icon={Check} onPress={() => review.back()}>
              {t('menu.close')}
            </Button>
          </>
        }
      >
        <OrderCard card={card} pile={card.deck} menu={menu} />
      </Board>
      <PlainSeat
        layout={layout.seats[0]}
        hem={participants[seat].hem}
        name={nameOf(t, participants, seat).name}
        score={t('seat.folds', { count: hand.folds })}
        side={<MoveList moves={comparison.ownMoves} cloth={review.ownCloth} />}
      />
      <PlainSeat
        layout={layout.seats[1]}
        hem={review.teacher.hem}
        name={t('review.shortest')}
        score={t('seat.folds', { count: foldsAmong(comparison.shortestMoves) })}
        side={<MoveList moves={comparison.shortestMoves} cloth={review.shortestCloth} />}
      />
      {demoHand &&
        (hasButtonsOnly(review.device) ? (
          <NextButtons review={review} frame={layout.seats[1].mat} />
        ) : (
          <GloveView hand={demoHand} frame={layout.seats[1].mat} hem={review.teacher.hem} />
        ))}
    </>
  );
}

/** In place of the glove: what to press for the move that comes next. */
function NextButtons({ review, frame }: { review: ReviewActivity; frame: MatFrame }): ReactNode {
  const { shortestCloth, comparison, device, played } = review;
  const wording = useWording(device, played.menu);
  const { cloth, history } = useStore(shortestCloth.hand);
  const move = comparison.shortestMoves.at(history.length);
  if (!move) return null;
  const hint: Hint = isTurnOver(stepOf(cloth, move))
    ? { type: 'turnOver' }
    : { type: 'fold', move };
  return (
    <div className={matCss.mat} style={placedAt(frame.rect)}>
      <p role="note" className={matCss.tip}>
        {hintWords(wording, hint, shortestCloth.animation.pose)}
      </p>
    </div>
  );
}

export function findingOf(t: TFunction, comparison: Comparison): string {
  const { wasShortest, sharedMoves, ownMoves, shortestMoves, foldsTakenBack } = comparison;
  const sharedFolds = foldsAmong(ownMoves.slice(0, sharedMoves));
  if (wasShortest) return t('review.same');
  if (sharedMoves < shortestMoves.length)
    return sharedMoves < ownMoves.length
      ? t('review.parts', { number: sharedFolds + 1 })
      : t('review.watch');
  return sharedMoves < ownMoves.length
    ? t('review.beyond', { number: sharedFolds })
    : t('review.takenBack', { folds: foldsTakenBack });
}

/** Turning over and opening are moves, and no folds. */
function foldsAmong(moves: readonly Move[]): number {
  return stepsOf(moves).filter(({ closes }) => closes).length;
}

const ARROWS = { N: MoveUp, E: MoveRight, S: MoveDown, W: MoveLeft };
const MOST_LISTED = 6;

/** The moves of a way, with the one that was just made standing out. */
function MoveList({ moves, cloth }: { moves: readonly Move[]; cloth: FreeCloth }): ReactNode {
  const { t } = useTranslation();
  const made = useStore(cloth.hand, ({ history }) => history.length);
  if (moves.length === 0) return null;
  const listed = stepsOf(moves.slice(0, MOST_LISTED)).map((step, index) => ({
    step,
    number: index + 1,
  }));
  return (
    <ol className={css.moves}>
      {listed.map(({ step, number }) => {
        const Arrow = ARROWS[step.move.toward];
        return (
          <li key={number} aria-current={number === made ? 'step' : undefined}>
            <Arrow
              role="img"
              aria-label={t(`review.directions.${step.move.toward}`)}
              size="1.1em"
              strokeWidth={3}
            />
            {stepInWords(t, step)}
          </li>
        );
      })}
      {moves.length > MOST_LISTED && (
        <li className={css.more}>{t('review.more', { count: moves.length - MOST_LISTED })}</li>
      )}
    </ol>
  );
}

function stepsOf(moves: readonly Move[]): Step[] {
  const steps: Step[] = [];
  for (const move of moves) steps.push(stepOf(steps.at(-1)?.after ?? FLAT, move));
  return steps;
}

function stepInWords(t: TFunction, step: Step): string {
  if (isTurnOver(step)) return t('seat.turnOver');
  if (!step.closes) return t('review.open');
  return t(step.move.over ? 'review.over' : 'review.under');
}
