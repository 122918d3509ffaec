import type { TFunction } from 'i18next';
import { ArrowRight, FastForward, Lock, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Check, type Match, type Round, roundOf } from '../../../../engine/match/match.ts';
import { cardsLeft, pilesOnOffer } from '../../../../engine/match/piles.ts';
import { deadlineOf } from '../../../../engine/match/round.ts';
import { useApp } from '../../../app/context.ts';
import { MENU } from '../../../input/policy.ts';
import { hasOnlyBotsLeft } from '../../../referee/referee.ts';
import { isPerson } from '../../../seats/participant.ts';
import type { BoardLayout } from '../../../table/layout/table.ts';
import { VERDICT_MS } from '../../../table/motion/check.ts';
import { Button } from '../../../widgets/Button.tsx';
import { TargetContext } from '../../../widgets/control.tsx';
import { nameOf } from '../../../widgets/names.tsx';
import css from '../../../widgets/table/Board.module.css';
import { Board, DeadlineClock } from '../../../widgets/table/Board.tsx';
import cardsCss from '../../../widgets/table/Cards.module.css';
import { CountingCard, OrderCard, PilePlace } from '../../../widgets/table/Cards.tsx';
import { cardOnShow, checkOf, type Table } from '../matchTable.ts';
import { TokensLeft } from './Tokens.tsx';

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
  const answersAt = round.serves.flatMap(({ seat }) => {
    const check = checkOf(table, seat);
    return check?.isRight ? [check.at + VERDICT_MS] : [];
  });
  return <OrderCard card={card} pile={round.pile} menu={table.match.menu} answersAt={answersAt} />;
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
      {phase.name !== 'check' && !maySkip && <TokensLeft match={match} />}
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
          <PilePlace key={name} pile={{ name, cards }} isClosed={!onOffer.includes(name)}>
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
            </Button>{' '}
          </PilePlace>
        ))}
      </ul>
    </TargetContext>
  );
}

function FaceDownCard({ table, round }: { table: Table; round: Round }): ReactNode {
  const { phase, piles } = table.match;
  // A card that is only turned down for a pause comes from no pile.
  const isDealt = phase.name === 'countdown';
  const from = piles.findIndex(({ name }) => name === round.pile) - (piles.length - 1) / 2;
  return (
    <>
      {isDealt && (
        <ul className={cardsCss.piles} aria-hidden>
          {piles.map((pile) => (
            <PilePlace key={pile.name} pile={pile} isLeaving />
          ))}
        </ul>
      )}
      <CountingCard
        pile={round.pile}
        drawnFrom={isDealt ? from : undefined}
        timekeeper={table.timekeeper}
        revealAt={round.revealAt}
      />
    </>
  );
}

function roundLabelOf(t: TFunction, match: Match): string {
  if (match.inExtraRounds) return t('board.extraRound');
  const total = roundsInAll(match);
  const number = match.roundNumber;
  return total === null ? t('board.round', { number }) : t('board.roundOf', { number, total });
}

/** One line on what is going on, or what to do. */
export function promptOf(t: TFunction, table: Table): string {
  const { match, participants, isPaused } = table;
  const { phase } = match;
  if (isPaused) return t('pause.heading');
  switch (phase.name) {
    case 'asking':
      return t('board.waiting');
    case 'picking': {
      const key = pilesOnOffer(match).length > 1 ? 'board.picks' : 'board.turns';
      return t(key, { ...nameOf(t, participants, phase.starter) });
    }
    case 'countdown':
      return t('board.ready');
    case 'folding':
      return t('board.fold');
    case 'check':
      return summaryOf(t, table, phase.round, phase.check);
    case 'over':
      return t('board.over');
  }
}

function roundsInAll({ settings, piles, discards, phase }: Match): number | null {
  if (settings.familyRounds !== null || settings.seats > 1) return settings.familyRounds;
  return cardsLeft(piles) + discards.length + ('round' in phase ? 1 : 0);
}

function summaryOf(
  t: TFunction,
  { match, participants }: Table,
  round: Round,
  check: Check,
): string {
  if (check.spared) return t('check.spared');
  const losers = check.verdicts.filter(({ starChange }) => starChange < 0).map(({ seat }) => seat);
  if (losers.length > 1) return t('check.several', { count: losers.length });
  if (losers.length === 1) {
    const key = match.players[losers[0]].out ? 'check.isOut' : 'check.loses';
    return t(key, { ...nameOf(t, participants, losers[0]) });
  }

  const first = round.serves.find(({ seat }) =>
    check.verdicts.some((verdict) => verdict.seat === seat && verdict.outcome === 'right'),
  );
  if (!first) return t('check.nobody');
  return participants.length === 1
    ? t('check.soloRight')
    : t('check.first', { ...nameOf(t, participants, first.seat) });
}
