import type { TFunction } from 'i18next';
import { ArrowRight, Eye, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { chapterAt, journey } from '../../../engine/practice/journey.ts';
import { fastMsFor, isAtLeast, MEDALS } from '../../../engine/practice/medals.ts';
import {
  newPracticeRound,
  type PracticeRound,
  type Prize,
  prizeFor,
} from '../../../engine/practice/practiceRound.ts';
import { medalOn, withMedal } from '../../../engine/practice/progress.ts';
import type { Activity, SeatedView } from '../../app/activity.ts';
import { useProgress } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import type { InputPolicy } from '../../input/policy.ts';
import type { Store } from '../../platform/store.ts';
import { Button } from '../../widgets/Button.tsx';
import { MedalView } from '../../widgets/MedalView.tsx';
import { BackButton, Board } from '../../widgets/table/Board.tsx';
import { PracticeCard, PracticeSeat, Reward } from '../practiceRound/PracticeSeat.tsx';
import {
  practicePolicy,
  practiceView,
  reviewPractice,
  UntimedCloth,
} from '../practiceRound/practiceCloth.ts';
import css from './JourneyRun.module.css';

/** One order of the journey after another, from wherever the player set out. */
export class JourneyRun implements Activity {
  readonly cloth: UntimedCloth;
  readonly view: Store<SeatedView>;
  readonly input: InputPolicy;
  readonly Screen = (): ReactNode => <RunScreen run={this} />;

  constructor(
    private readonly app: App,
    index: number,
    private readonly onLeave: (lastIndex: number) => void,
  ) {
    this.cloth = new UntimedCloth(app, this.newRound(index), {
      onFilled: () => this.recordMedal(),
      onGiveUp: () => this.review(),
    });
    this.view = practiceView(app, this.cloth);
    this.input = practicePolicy(this.cloth);
  }

  /** Of the order on the table, among the journey's cards. */
  get index(): number {
    return journey().cards.indexOf(this.cloth.round.getState().card);
  }

  /** What the order on the table has won, once it is filled. */
  get prize(): Prize | null {
    return prizeFor(this.cloth.round.getState(), this.app.preferences.getState().isUntimed);
  }

  goTo(index: number): void {
    this.cloth.deal(this.newRound(index));
  }

  review(): void {
    this.cloth.act({ type: 'seeSolution' }, this.app.clock.now());
    reviewPractice(this.app, this.cloth.round.getState());
  }

  back(): void {
    this.onLeave(this.index);
    this.app.stack.leave(this);
  }

  pause(): void {}

  dispose(): void {}

  private newRound(index: number): PracticeRound {
    return newPracticeRound(journey().cards[index], this.app.clock.now());
  }

  private recordMedal(): void {
    const { card } = this.cloth.round.getState();
    const { prize } = this;
    if (prize) this.app.saved.changeProgress((progress) => withMedal(progress, card, prize.medal));
  }
}

function RunScreen({ run }: { run: JourneyRun }): ReactNode {
  const { t } = useTranslation();
  const { layout } = useStore(run.view);
  const round = useStore(run.cloth.round);
  const { index, prize } = run;
  const best = medalOn(useProgress(), round.card);
  const isLast = index === journey().cards.length - 1;
  const onward = (): void => (isLast ? run.back() : run.goTo(index + 1));
  return (
    <>
      <Board
        layout={layout.board}
        heading={t('journey.order', { number: index + 1 })}
        prompt={t(`journey.courses.${chapterAt(index).course}`)}
        corner={<BackButton onPress={() => run.back()} />}
        counter={
          <div className={css.choices}>
            <Button icon={RotateCcw} onPress={() => run.goTo(index)}>
              {t('journey.again')}
            </Button>
            <Button icon={Eye} onPress={() => run.review()}>
              {t('review.heading')}
            </Button>
          </div>
        }
      >
        <PracticeCard card={round.card} />
      </Board>
      <PracticeSeat
        cloth={run.cloth}
        layout={layout.seats[0]}
        badge={MEDALS.map((medal) => (
          <MedalView key={medal} medal={medal} isLacking={!isAtLeast(best, medal)} />
        ))}
        reward={
          <Reward remarks={prize && <PrizeView prize={prize} round={round} />}>
            <Button tone="gold" icon={ArrowRight} onPress={onward}>
              {t(isLast ? 'journey.map' : 'journey.next')}
            </Button>
          </Reward>
        }
      />
    </>
  );
}

function PrizeView({ prize, round }: { prize: Prize; round: PracticeRound }): ReactNode {
  const { t } = useTranslation();
  const { medal, ms } = prize;
  return (
    <>
      <span className={css.prize}>
        <MedalView medal={medal} isNamed />
      </span>
      <div>
        <strong className={css.title}>{t(`journey.medals.${medal}`)}</strong>
        {ms !== null && <p>{t('check.serveTime', { seconds: ms / 1000 })}</p>}
        {medal !== 'fast' && <small className={css.toWin}>{toWin(t, prize, round)}</small>}
      </div>
    </>
  );
}

function toWin(t: TFunction, { medal }: Prize, { card, hand }: PracticeRound): string {
  if (medal === 'par') return t('journey.toWin.fast', { seconds: fastMsFor(card) / 1000 });
  return hand.folds > card.par
    ? t('journey.toWin.par', { par: card.par })
    : t('journey.toWin.unhelped');
}
