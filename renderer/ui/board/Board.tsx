import { ArrowRight, FastForward, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { roundOf } from '../../../engine/match/match.ts';
import { deadlineOf } from '../../../engine/match/round.ts';
import type { BoardLayout } from '../../layout/table.ts';
import { cardOnShow, pause, type Table } from '../../store/game.ts';
import { Button } from '../widgets/Button.tsx';
import css from './Board.module.css';
import { BoardFrame } from './BoardFrame.tsx';
import { FaceDownCard, OrderCard } from './Cards.tsx';
import { Clock } from './Clock.tsx';
import { Piles } from './Piles.tsx';
import { promptOf, roundLabelOf } from './prompt.ts';
import { TokenTray } from './Tokens.tsx';

/** The middle of the table: the decks or the order, what to do now, the tokens and the clock. */
export function Board({ table, layout }: { table: Table; layout: BoardLayout }): ReactNode {
  const { t } = useTranslation();
  return (
    <BoardFrame
      layout={layout}
      heading={roundLabelOf(t, table.match)}
      prompt={promptOf(t, table)}
      corner={
        <Button
          tone="quiet"
          icon={Pause}
          label={t('board.pause')}
          onPress={({ device }) => pause(device)}
        />
      }
      counter={<Counter table={table} />}
    >
      <Cards table={table} />
    </BoardFrame>
  );
}

export function Cards({ table }: { table: Table }): ReactNode {
  const round = roundOf(table.match);
  const card = cardOnShow(table);
  if (!round) return <Piles table={table} />;
  if (!card) return <FaceDownCard table={table} round={round} />;
  return <OrderCard card={card} pile={round.pile} menu={table.match.menu} />;
}

function Counter({ table: { match, session } }: { table: Table }): ReactNode {
  const { t } = useTranslation();
  const { phase } = match;
  const { referee } = session;
  const deadline = phase.name === 'folding' && deadlineOf(match.settings, phase.round);
  const isDecided =
    phase.name === 'over' || (phase.name === 'check' && phase.check.result !== null);
  const maySkip = referee.hasOnlyBotsLeft && !isDecided;
  return (
    <>
      {phase.name !== 'check' && !maySkip && <TokenTray match={match} />}
      {deadline && <Clock timekeeper={referee} deadline={deadline} />}
      {phase.name === 'check' && (
        <Button
          tone="gold"
          icon={ArrowRight}
          className={css.next}
          onPress={() => referee.clearTable()}
        >
          {t(isDecided ? 'board.finish' : 'board.next')}
        </Button>
      )}
      {maySkip && (
        <Button icon={FastForward} onPress={() => referee.skipToEnd()}>
          {t('board.skip')}
        </Button>
      )}
    </>
  );
}
