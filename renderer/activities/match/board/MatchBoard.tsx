import { ArrowRight, FastForward, Hourglass, Lock, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { type Round, roundOf } from '../../../../engine/match/match.ts';
import { needsPicking, pilesOnOffer } from '../../../../engine/match/piles.ts';
import { nextDeadlineOf } from '../../../../engine/match/round.ts';
import { hasOwnOrders } from '../../../../engine/match/settings.ts';
import { useApp } from '../../../app/context.ts';
import { MENU } from '../../../input/policy.ts';
import { hasOnlyBotsLeft } from '../../../referee/referee.ts';
import { isPerson } from '../../../seats/participant.ts';
import type { BoardLayout } from '../../../table/layout/table.ts';
import { VERDICT_MS } from '../../../table/motion/check.ts';
import { Button } from '../../../widgets/Button.tsx';
import { TargetContext } from '../../../widgets/control.tsx';
import css from '../../../widgets/table/Board.module.css';
import { Board, DeadlineClock } from '../../../widgets/table/Board.tsx';
import cardsCss from '../../../widgets/table/Cards.module.css';
import { CountingCard, OrderCard, PilePlace } from '../../../widgets/table/Cards.tsx';
import type { CheckHold } from '../checkHold.ts';
import { RailPlace, TipsPlace } from '../dinner/DinnerBoard.tsx';
import { checkOf, type Table } from '../matchTable.ts';
import { Tickets } from './Tickets.tsx';
import { TokensLeft } from './Tokens.tsx';
import { roundLabelOf, usePrompt } from './words.ts';

/** The middle of the table: the decks or the order, what to do now, the tokens and the clock. */
export function MatchBoard({
  table,
  layout,
  check,
}: {
  table: Table;
  layout: BoardLayout;
  check: CheckHold;
}): ReactNode {
  const { t } = useTranslation();
  const { stack } = useApp();
  return (
    <Board
      layout={layout}
      heading={roundLabelOf(t, table.match)}
      prompt={usePrompt(table)}
      corner={
        <Button
          tone="quiet"
          icon={Pause}
          label={t('board.pause')}
          onPress={({ device }) => stack.pause(device)}
        />
      }
      counter={<Counter table={table} check={check} />}
    >
      <Cards table={table} />
    </Board>
  );
}

export function Cards({ table }: { table: Table }): ReactNode {
  const round = roundOf(table.match);
  const { settings, phase } = table.match;
  if (!round) return hasOwnOrders(settings) ? null : <Piles table={table} />;
  if (phase.name === 'countdown' || table.isPaused)
    return <FaceDownCard table={table} round={round} />;
  if (hasOwnOrders(settings))
    return (
      <Tickets table={table} round={round}>
        {round.service && <RailPlace table={table} service={round.service} />}
      </Tickets>
    );
  const answersAt = round.serves.flatMap(({ seat }) => {
    const check = checkOf(table, seat);
    return check?.isRight ? [check.at + VERDICT_MS] : [];
  });
  return (
    <OrderCard card={round.card} pile={round.pile} menu={table.match.menu} answersAt={answersAt} />
  );
}

function Counter({
  table: { match, timekeeper, send },
  check,
}: {
  table: Table;
  check: CheckHold;
}): ReactNode {
  const { t } = useTranslation();
  const { phase } = match;

  const deadline = nextDeadlineOf(match);
  const service = roundOf(match)?.service;
  const isMovingOn = useStore(check.isMovingOn);
  const isDecided =
    phase.name === 'over' || (phase.name === 'check' && phase.check.result !== null);
  const maySkip = hasOnlyBotsLeft(match) && !isDecided;
  return (
    <>
      {phase.name !== 'check' && !maySkip && <TokensLeft match={match} />}
      {deadline && (
        <DeadlineClock
          timekeeper={timekeeper}
          deadline={deadline}
          showsMinutes={service !== undefined}
        />
      )}
      {service && <TipsPlace service={service} />}
      {phase.name === 'check' && (
        <Button
          tone="gold"
          icon={isMovingOn ? Hourglass : ArrowRight}
          className={css.next}
          onPress={() => check.moveOn()}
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
  const picker =
    starter !== null && isPerson(participants[starter]) && needsPicking(match) ? starter : null;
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
            </Button>
          </PilePlace>
        ))}
      </ul>
    </TargetContext>
  );
}

function FaceDownCard({ table, round }: { table: Table; round: Round }): ReactNode {
  const { t } = useTranslation();
  const { phase, piles, settings } = table.match;
  const mode = settings.isDinner ? t('kiosk.modes.dinner.name') : t('even.name');
  // A card that is only turned down for a pause comes from no pile.
  const isDealt = phase.name === 'countdown' && !hasOwnOrders(settings);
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
        caption={hasOwnOrders(settings) ? mode : undefined}
        drawnFrom={isDealt ? from : undefined}
        timekeeper={table.timekeeper}
        revealAt={round.revealAt}
      />
    </>
  );
}
