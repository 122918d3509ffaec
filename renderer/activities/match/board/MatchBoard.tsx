import { ArrowRight, FastForward, Lock, Pause } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Pile, type Round, roundOf } from '../../../../engine/match/match.ts';
import { pilesOnOffer } from '../../../../engine/match/piles.ts';
import { deadlineOf } from '../../../../engine/match/round.ts';
import { useApp } from '../../../app/context.ts';
import { MENU } from '../../../input/policy.ts';
import { hasOnlyBotsLeft } from '../../../referee/referee.ts';
import { isPerson } from '../../../seats/participant.ts';
import type { BoardLayout } from '../../../table/layout/table.ts';
import { Button } from '../../../widgets/Button.tsx';
import { TargetContext } from '../../../widgets/control.tsx';
import css from '../../../widgets/table/Board.module.css';
import { Board, DeadlineClock } from '../../../widgets/table/Board.tsx';
import cardsCss from '../../../widgets/table/Cards.module.css';
import { Count, OrderCard } from '../../../widgets/table/Cards.tsx';
import { cardOnShow, type Table } from '../matchTable.ts';
import { promptOf, roundLabelOf } from './prompt.ts';
import { TokenTray } from './Tokens.tsx';

/** The middle of the table: the decks or the order, what to do now, the tokens and the clock. */
export function MatchBoard({ table, layout }: { table: Table; layout: BoardLayout }): ReactNode {
  const { t } = useTranslation();
  const { stack } = useApp();
  return (
    <Board
      layout={layout}
      heading={roundLabelOf(t, table.match)}
      prompt={promptOf(t, table)}
      corner={
        <Button
          tone="quiet"
          icon={Pause}
          label={t('board.pause')}
          onPress={({ device }) => stack.pause(device)}
        />
      }
      counter={<Counter table={table} />}
    >
      <Cards table={table} />
    </Board>
  );
}

export function Cards({ table }: { table: Table }): ReactNode {
  const round = roundOf(table.match);
  const card = cardOnShow(table);
  if (!round) return <Piles table={table} />;
  if (!card) return <FaceDownCard table={table} round={round} />;
  return <OrderCard card={card} pile={round.pile} menu={table.match.menu} />;
}

function Counter({ table: { match, timekeeper, send } }: { table: Table }): ReactNode {
  const { t } = useTranslation();
  const { phase } = match;

  const deadline = phase.name === 'folding' && deadlineOf(match.settings, phase.round);
  const isDecided =
    phase.name === 'over' || (phase.name === 'check' && phase.check.result !== null);
  const maySkip = hasOnlyBotsLeft(match) && !isDecided;
  return (
    <>
      {phase.name !== 'check' && !maySkip && <TokenTray match={match} />}
      {deadline && <DeadlineClock timekeeper={timekeeper} deadline={deadline} />}
      {phase.name === 'check' && (
        <Button
          tone="gold"
          icon={ArrowRight}
          className={css.next}
          onPress={() => send({ type: 'clearTable' })}
        >
          {t(isDecided ? 'board.finish' : 'board.next')}
        </Button>
      )}
      {maySkip && (
        <Button icon={FastForward} onPress={() => send({ type: 'skipToEnd' })}>
          {t('board.skip')}
        </Button>
      )}
    </>
  );
}

/** The decks, face down. A person who is the starter picks one by pressing it. */
function Piles({ table: { match, participants, send } }: { table: Table }): ReactNode {
  const { t } = useTranslation();
  const starter = match.phase.name === 'picking' ? match.phase.starter : null;
  const picker = starter !== null && isPerson(participants[starter]) ? starter : null;
  const onOffer = pilesOnOffer(match);

  return (
    <TargetContext value={picker === null ? MENU : { type: 'controls', seat: picker }}>
      <ul className={cardsCss.piles}>
        {match.piles.map(({ name, cards }) => (
          <li
            key={name}
            data-pile={name}
            data-closed={!onOffer.includes(name) || undefined}
            style={thicknessOf(cards)}
          >
            <Button
              tone="bare"
              isMain
              className={cardsCss.pile}
              isDisabled={picker === null || !onOffer.includes(name)}
              onPress={({ at }) =>
                picker !== null &&
                send({ type: 'play', seat: picker, action: { type: 'pick', pile: name }, at })
              }
            >
              <span className={cardsCss.label}>
                {!onOffer.includes(name) && <Lock size="1.2em" strokeWidth={2.8} aria-hidden />}
                <strong>{t(`board.piles.${name}`)}</strong>
                {t('board.cardsLeft', { count: cards.length })}
              </span>
            </Button>
          </li>
        ))}
      </ul>
    </TargetContext>
  );
}

function FaceDownCard({ table, round }: { table: Table; round: Round }): ReactNode {
  const { t } = useTranslation();
  const { phase, piles } = table.match;
  // A card that is only turned down for a pause comes from no pile.
  const isDealt = phase.name === 'countdown';
  const from = piles.findIndex(({ name }) => name === round.pile) - (piles.length - 1) / 2;
  return (
    <>
      {isDealt && <LeavingPiles piles={piles} />}
      <div
        className={isDealt ? cardsCss.dealtBack : cardsCss.back}
        data-pile={round.pile}
        style={{ '--from': from } as CSSProperties}
      >
        <Count timekeeper={table.timekeeper} revealAt={round.revealAt} />
        <span className={cardsCss.pileName}>{t(`board.piles.${round.pile}`)}</span>
      </div>
    </>
  );
}

/** The picture of the decks, which fades from under the card that is dealt. */
function LeavingPiles({ piles }: { piles: readonly Pile[] }): ReactNode {
  return (
    <ul className={cardsCss.leavingPiles} aria-hidden>
      {piles.map(({ name, cards }) => (
        <li key={name} data-pile={name} style={thicknessOf(cards)}>
          <span className={cardsCss.pile} />
        </li>
      ))}
    </ul>
  );
}

function thicknessOf(cards: Pile['cards']): CSSProperties {
  return { '--cards': cards.length } as CSSProperties;
}
