import type { TFunction } from 'i18next';
import { ArrowRight, Eye, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { TileSet } from '../../../engine/cloth/tiles.ts';
import { NO_TILES } from '../../../engine/cloth/tiles.ts';
import { Dice, luckOf } from '../../../engine/dice.ts';
import { mirrorImageOf } from '../../../engine/practice/ideas.ts';
import { chapterAt, journey } from '../../../engine/practice/journey.ts';
import { fastMsFor, isAtLeast, MEDALS } from '../../../engine/practice/medals.ts';
import {
  newPracticeRound,
  type PracticeRound,
  type Prize,
  prizeFor,
} from '../../../engine/practice/practiceRound.ts';
import { hasSeen, medalOn, withMedal, withSeen } from '../../../engine/practice/progress.ts';
import type { Card } from '../../../engine/puzzle/orders.ts';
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
    /** Of the order on the table, among the journey's cards. */
    public index: number,
    private readonly onLeave: (lastIndex: number) => void,
  ) {
    this.cloth = new UntimedCloth(app, this.newRound(NO_TILES), {
      onFilled: () => this.recordMedal(),
      onGiveUp: () => this.review(),
    });
    this.view = practiceView(app, this.cloth);
    this.input = practicePolicy(this.cloth);
  }

  /** The journey's own card, of which the one on the table may be a mirror image. */
  get card(): Card {
    return journey().cards[this.index];
  }

  /** What the order on the table has won, once it is filled. */
  get prize(): Prize | null {
    return prizeFor(this.cloth.round.getState(), this.app.preferences.getState().isUntimed);
  }

  goTo(index: number): void {
    this.index = index;
    this.cloth.deal(this.newRound(this.cloth.round.getState().card.order));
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

  /** An order that the player has seen is dealt on a mirrored cloth, so no medal is won by heart. */
  private newRound(lastOrder: TileSet): PracticeRound {
    const { saved, clock, newSeed } = this.app;
    const { card } = this;
    if (!hasSeen(saved.progress, card)) {
      saved.changeProgress((progress) => withSeen(progress, card));
      return newPracticeRound(card, clock.now());
    }
    const image = mirrorImageOf(card, lastOrder, new Dice(luckOf(newSeed())));
    return { ...newPracticeRound(image.card, clock.now()), menu: image.menu };
  }

  private recordMedal(): void {
    const { card, prize } = this;
    if (prize) this.app.saved.changeProgress((progress) => withMedal(progress, card, prize.medal));
  }
}

function RunScreen({ run }: { run: JourneyRun }): ReactNode {
  const { t } = useTranslation();
  const { layout } = useStore(run.view);
  const round = useStore(run.cloth.round);
  const { index, prize } = run;
  const best = medalOn(useProgress(), run.card);
  const isLast = index === journey().cards.length - 1;
  const onward = (): void => (isLast ? run.back() : run.goTo(index + 1));
  return (
    <>
      <Board
        layout={layout.board}
        heading={t('journey.order', { number: index + 1 })}
        prompt={
          round.menu ? t('journey.mirrored') : t(`journey.courses.${chapterAt(index).course}`)
        }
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
        <PracticeCard card={round.card} menu={round.menu} />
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
