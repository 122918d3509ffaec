import type { TFunction } from 'i18next';
import { Eye, Flag, Pause, Play, RotateCcw, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { COUNTDOWN_MS } from '../../../engine/match/match.ts';
import { PENALTY_MS, type Rush } from '../../../engine/practice/rush.ts';
import { HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import { useApp } from '../../app/context.ts';
import { Button } from '../../widgets/Button.tsx';
import { DishList } from '../../widgets/DishPicture.tsx';
import dialogCss from '../../widgets/dialogs.module.css';
import { Sheet } from '../../widgets/Sheet.tsx';
import { useSaying } from '../../widgets/speech.tsx';
import { Board, DeadlineClock } from '../../widgets/table/Board.tsx';
import { CountingCard } from '../../widgets/table/Cards.tsx';
import { ClocheInWords } from '../../widgets/table/ClocheInWords.tsx';

import { PracticeCard, PracticeSeat } from '../practiceRound/PracticeSeat.tsx';
import { reviewPractice } from '../practiceRound/practiceCloth.ts';
import css from './Rush.module.css';
import type { RushActivity } from './RushActivity.tsx';

const COSTS = { wrong: PENALTY_MS.wrong / 1000, skipped: PENALTY_MS.skipped / 1000 };

export function RushScreen({ activity }: { activity: RushActivity }): ReactNode {
  const { t } = useTranslation();
  const { cloth, stopwatch, bestBefore } = activity;
  const { layout, mats } = useStore(activity.view);
  const { rush, isPaused } = useStore(activity.state);
  const { phase, round, score, endsAt } = rush;
  const isTimed = endsAt !== null;
  useSaying(score > 0 ? t('rush.score', { count: score }) : '');
  const isRunning = phase === 'running';
  const isFaceUp = phase === 'over' || (isRunning && !isPaused);
  return (
    <>
      <Board
        layout={layout.board}
        heading={t(activity.kind === 'today' ? 'rush.today' : 'rush.heading')}
        prompt={isTimed ? t('rush.costs', COSTS) : t('rush.untimed')}
        corner={
          <Button
            tone="quiet"
            icon={Pause}
            label={t('board.pause')}
            onPress={() => activity.pause()}
          />
        }
        counter={
          <>
            {isTimed && isRunning && (
              <DeadlineClock
                timekeeper={stopwatch}
                deadline={{ kind: 'timeLimit', at: endsAt }}
                showsMinutes
              />
            )}
            {isTimed && bestBefore > 0 && (
              <p className={css.best}>{t('rush.best', { score: bestBefore })}</p>
            )}
          </>
        }
      >
        {isFaceUp ? (
          <PracticeCard card={round.card} />
        ) : (
          <CountingCard pile={round.card.deck} timekeeper={stopwatch} revealAt={COUNTDOWN_MS} />
        )}
      </Board>
      <PracticeSeat
        cloth={cloth}
        layout={layout.seats[0]}
        badge={
          <strong
            key={score}
            role="img"
            aria-label={t('rush.score', { count: score })}
            className={css.score}
          >
            {score}
          </strong>
        }
        tool={
          <Button
            tone="quiet"
            icon={SkipForward}
            isDisabled={!cloth.mayFold()}
            onPress={({ at }) => cloth.act({ type: 'giveUp' }, at)}
          >
            {t('rush.skip')}
          </Button>
        }
      >
        {mats[0].cloth?.isCovered && <ClocheInWords />}
      </PracticeSeat>
      {phase === 'over' && <RushResult activity={activity} rush={rush} />}
      {phase !== 'over' && isPaused && <RushPause activity={activity} />}
    </>
  );
}

const MISSES_SHOWN = 4;

function RushPause({ activity }: { activity: RushActivity }): ReactNode {
  const { t } = useTranslation();
  return (
    <Sheet heading={t('pause.heading')}>
      <div className={dialogCss.stack}>
        <Button tone="gold" icon={Play} onPress={() => activity.back()}>
          {t('pause.resume')}
        </Button>
        <Button tone="quiet" icon={Flag} onPress={() => activity.end()}>
          {t('rush.end')}
        </Button>
      </div>
    </Sheet>
  );
}

function RushResult({ activity, rush }: { activity: RushActivity; rush: Rush }): ReactNode {
  const app = useApp();
  const { t } = useTranslation();
  const misses = rush.misses.slice(-MISSES_SHOWN);
  return (
    <Sheet
      heading={t('rush.score', { count: rush.score })}
      note={standingOf(t, rush, activity.bestBefore)}
    >
      {misses.length > 0 && (
        <section className={css.misses}>
          <h3>{t('rush.missed')}</h3>
          {misses.map((miss) => (
            <Button
              key={miss.card.order}
              className={css.miss}
              onPress={() => reviewPractice(app, miss)}
            >
              <DishList tiles={miss.card.order} menu={HOUSE_MENU} className={css.dishes} />
              <span>
                <Eye size="1.15em" strokeWidth={2.6} aria-hidden />
                {t('review.heading')}
              </span>
            </Button>
          ))}
        </section>
      )}
      <div className={dialogCss.buttons}>
        <Button onPress={() => activity.back()}>{t('menu.back')}</Button>
        <Button tone="gold" icon={RotateCcw} onPress={() => activity.playAgain()}>
          {t('rush.again')}
        </Button>
      </div>
    </Sheet>
  );
}

function standingOf(t: TFunction, { endsAt, score }: Rush, bestBefore: number): string {
  if (endsAt === null) return t('rush.untimed');
  return score > bestBefore ? t('rush.newBest') : bestInWords(t, bestBefore);
}

export function bestInWords(t: TFunction, score: number): string {
  return score === 0 ? t('rush.noBest') : t('rush.best', { score });
}
