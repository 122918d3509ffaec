import { ArrowRight, FastForward, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { roundOf } from '../../../engine/match/match.ts';
import { deadlineOf } from '../../../engine/match/round.ts';
import type { TableLayout } from '../../layout/table.ts';
import { setPaused, type Table } from '../../store/game.ts';
import { placedAt } from '../styles.ts';
import { cardOnShow } from '../table/cardOnShow.ts';
import { Button } from '../widgets/Button.tsx';
import css from './Board.module.css';
import { FaceDownCard, OrderCard } from './Cards.tsx';
import { Clock } from './Clock.tsx';
import { Piles } from './Piles.tsx';
import { promptOf, roundLabelOf } from './prompt.ts';
import { COUNTER_ID, TokenTray } from './Tokens.tsx';

/** The middle of the table: the decks or the order, what to do now, the tokens and the clock. */
export function Board({
  table,
  layout,
}: {
  table: Table;
  layout: TableLayout['board'];
}): ReactNode {
  const { t } = useTranslation();
  const { match, session } = table;
  const { phase } = match;
  const { referee } = session;
  const deadline = phase.name === 'folding' && deadlineOf(match.settings, phase.round);
  const maySkip =
    referee.hasOnlyBotsLeft &&
    phase.name !== 'over' &&
    !(phase.name === 'check' && phase.check.result);

  return (
    <section className={css.board} data-shape={layout.shape} style={placedAt(layout.rect)}>
      <header className={css.chalkboard}>
        <div>
          <h2>{roundLabelOf(t, match)}</h2>
          <p role="status">{promptOf(t, table)}</p>
        </div>
        <Button
          tone="quiet"
          icon={Pause}
          label={t('board.pause')}
          onPress={() => setPaused(true)}
        />
      </header>
      <div className={css.cards}>
        <Cards table={table} />
      </div>
      <div id={COUNTER_ID} className={css.counter}>
        {phase.name !== 'check' && <TokenTray match={match} />}
        {deadline && <Clock referee={referee} deadline={deadline} />}
        {phase.name === 'check' && !maySkip && (
          <Button
            tone="gold"
            icon={ArrowRight}
            className={css.next}
            onPress={() => referee.clearTable()}
          >
            {t(phase.check.result ? 'board.finish' : 'board.next')}
          </Button>
        )}
        {maySkip && (
          <Button tone="gold" icon={FastForward} onPress={() => referee.skipToEnd()}>
            {t('board.skip')}
          </Button>
        )}
      </div>
    </section>
  );
}

function Cards({ table }: { table: Table }): ReactNode {
  const round = roundOf(table.match);
  const card = cardOnShow(table);
  if (card) return <OrderCard card={card} menu={table.match.menu} />;
  return round ? <FaceDownCard table={table} round={round} /> : <Piles table={table} />;
}
