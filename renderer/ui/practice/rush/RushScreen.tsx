import { Pause, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { COUNTDOWN_MS } from '../../../../engine/match/match.ts';
import { PENALTY_MS } from '../../../../engine/practice/rush.ts';
import { useGame } from '../../../store/game.ts';
import type { Rush } from '../../../store/practice/rush.ts';
import { BoardFrame } from '../../board/BoardFrame.tsx';
import { CountingCard } from '../../board/Cards.tsx';
import { Clock } from '../../board/Clock.tsx';
import { useSaying } from '../../comfort/useSaying.ts';
import { Cloche } from '../../seat/Cloche.tsx';
import { Button } from '../../widgets/Button.tsx';
import { DeskCard } from '../desk/DeskCard.tsx';
import { DeskSeat } from '../desk/DeskSeat.tsx';
import type { DeskProps } from '../desk/deskProps.ts';
import css from './Rush.module.css';
import { RushPause, RushResult } from './RushDialogs.tsx';

const COSTS = { wrong: PENALTY_MS.wrong / 1000, skipped: PENALTY_MS.skipped / 1000 };

export function RushScreen({ rush, layout, leave }: { rush: Rush } & DeskProps): ReactNode {
  const { t } = useTranslation();
  const isCovered = useGame((game) => game.dialog !== null);
  const { desk, phase, score, isPaused, isTimed } = rush;
  useSaying(score > 0 ? t('rush.score', { count: score }) : '');
  const isRunning = phase === 'running';
  const isFaceUp = phase === 'over' || (isRunning && !isPaused);
  return (
    <>
      <BoardFrame
        layout={layout.board}
        heading={t(rush.date ? 'rush.today' : 'rush.heading')}
        prompt={isTimed ? t('rush.costs', COSTS) : t('rush.untimed')}
        corner={
          <Button tone="quiet" icon={Pause} label={t('board.pause')} onPress={() => rush.pause()} />
        }
        counter={
          <>
            {isTimed && isRunning && (
              <Clock
                timekeeper={rush}
                deadline={{ kind: 'timeLimit', at: rush.endsAt }}
                showsMinutes
              />
            )}
            {isTimed && rush.bestBefore > 0 && (
              <p className={css.best}>{t('rush.best', { score: rush.bestBefore })}</p>
            )}
          </>
        }
      >
        {isFaceUp ? (
          <DeskCard card={desk.card} />
        ) : (
          <CountingCard deck={desk.card.deck} timekeeper={rush} revealAt={COUNTDOWN_MS} />
        )}
      </BoardFrame>
      <DeskSeat
        desk={desk}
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
            isDisabled={!desk.mayFold()}
            onPress={({ at }) => desk.act({ type: 'giveUp' }, at)}
          >
            {t('rush.skip')}
          </Button>
        }
      >
        {isRunning && isPaused && <Cloche />}
      </DeskSeat>
      {!isCovered && phase === 'over' && <RushResult rush={rush} leave={leave} />}
      {!isCovered && phase !== 'over' && isPaused && <RushPause rush={rush} />}
    </>
  );
}
