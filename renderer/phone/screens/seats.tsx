// The screens of a phone that has a cloth.

import { ArrowRight, Check, DoorOpen, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Service } from '../../../engine/dinner/service.ts';
import { roundOf } from '../../../engine/match/match.ts';
import { needsPicking, pilesOnOffer } from '../../../engine/match/piles.ts';
import { deadlineOf, URGENT_SECONDS } from '../../../engine/match/round.ts';
import { roundLabelOf, usePrompt } from '../../activities/match/board/words.ts';
import type { SeatProps, SeatTable } from '../../activities/match/matchTable.ts';
import { cardOnShow } from '../../activities/match/matchTable.ts';
import { SeatView } from '../../activities/match/seat/SeatView.tsx';
import type { LobbyScreen, MatchScreen } from '../../app/phones/phoneView.ts';
import { isPerson } from '../../seats/participant.ts';
import type { PhoneLayout } from '../../table/layout/phone.ts';
import { Button } from '../../widgets/Button.tsx';
import { DishList, useDishesInWords } from '../../widgets/DishPicture.tsx';
import { ownName } from '../../widgets/names.tsx';
import { useSaying } from '../../widgets/speech.tsx';
import { placedAt } from '../../widgets/styles.ts';
import { Count } from '../../widgets/table/Cards.tsx';
import { ButtonColumn, ClothButton, PlainSeat } from '../../widgets/table/Seat.tsx';
import { inMinutes, useSecondsUntil } from '../../widgets/useCountdown.ts';
import css from './Phone.module.css';
import type { PhoneProps } from './PhoneScreens.tsx';

export function LobbySeat({
  phone,
  screen: { player, state },
}: PhoneProps & { screen: LobbyScreen }): ReactNode {
  const { t } = useTranslation();
  const { host, cloth } = phone;
  const layout = useStore(phone.layout);
  const isReady = state !== 'warmingUp';
  const ready = (
    <Button
      tone={isReady ? 'green' : 'gold'}
      icon={isReady ? Check : undefined}
      onPress={() => host.act({ type: 'ready', isReady: !isReady })}
    >
      {t(isReady ? 'lobby.isReady' : 'lobby.ready')}
    </Button>
  );
  const buttons = (
    <ButtonColumn main={ready}>
      <Button tone="quiet" icon={DoorOpen} onPress={() => host.act({ type: 'stand' })}>
        {t('lobby.leave')}
      </Button>
      <ClothButton cloth={cloth} does="undo" />
      <ClothButton cloth={cloth} does="flatten" />
    </ButtonColumn>
  );
  return (
    <>
      <Panel layout={layout} heading={t('lobby.heading')} prompt={t(`phones.phone.lobby.${state}`)}>
        {isPerson(player) ? (
          <p className={css.lesson}>{t('phones.phone.howTo')}</p>
        ) : (
          <ComeBackButton phone={phone} />
        )}
      </Panel>
      <PlainSeat
        layout={layout.seat}
        hem={player.hem}
        name={ownName(t, player)}
        score={t('setup.seat', { number: player.hem + 1 })}
        side={buttons}
      />
    </>
  );
}

interface MatchProps extends PhoneProps {
  readonly screen: MatchScreen;
  readonly table: SeatTable;
}

export function MatchSeat({ phone, screen, table }: MatchProps): ReactNode {
  const { t } = useTranslation();
  const layout = useStore(phone.layout);
  const { match, seat } = screen;
  const round = match.phase.name === 'folding' && !table.isPaused ? match.phase.round : null;
  const deadline = round && deadlineOf(match.settings, round, seat);
  const corner = (
    <>
      {round?.service && <Takings service={round.service} />}
      {deadline && <TimeLeft table={table} at={deadline.at} label={t(`board.${deadline.kind}`)} />}
      {match.phase.name === 'check' && !table.isPaused && (
        <Button
          tone="gold"
          icon={screen.isMovingOn ? Hourglass : ArrowRight}
          onPress={() => phone.host.act({ type: 'next' })}
        >
          {t(match.phase.check.result ? 'board.finish' : 'board.next')}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Panel
        layout={layout}
        heading={roundLabelOf(t, match)}
        prompt={usePrompt(table)}
        corner={corner}
      >
        {isPerson(table.participants[seat]) ? (
          <Order table={table} seat={seat} />
        ) : (
          <ComeBackButton phone={phone} />
        )}
      </Panel>
      <SeatView table={table} seat={seat} layout={layout.seat} repeatsOrder={false} />
    </>
  );
}

interface PanelProps {
  readonly layout: PhoneLayout;
  readonly heading: string;
  readonly prompt: string;
  readonly corner?: ReactNode;
  readonly children: ReactNode;
}

/** What the middle of the table is to the big screen. */
function Panel({ layout, heading, prompt, corner, children }: PanelProps): ReactNode {
  return (
    <section
      className={css.panel}
      data-upright={layout.isUpright}
      style={{ ...placedAt(layout.panel), fontSize: layout.seat.em }}
    >
      <header className={css.chalkboard}>
        <div>
          <h1>{heading}</h1>
          <p role="status">{prompt}</p>
        </div>
        {corner}
      </header>
      <div className={css.order}>{children}</div>
    </section>
  );
}

/** For a player whom a kiosk took to have left. */
function ComeBackButton({ phone }: PhoneProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Button tone="gold" onPress={() => phone.host.act({ type: 'sit' })}>
      {t('phones.phone.back')}
    </Button>
  );
}

function Order({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const { match, timekeeper } = table;
  const { phase, menu } = match;
  const card = cardOnShow(table, seat);
  const dishesInWords = useDishesInWords();
  useSaying(
    card?.order
      ? t('access.said.order', { dishes: dishesInWords(card.order, menu), par: card.par })
      : '',
  );

  if (phase.name === 'countdown')
    return <Count timekeeper={timekeeper} revealAt={phase.round.revealAt} />;
  if (phase.name === 'picking' && phase.starter === seat && needsPicking(match) && !table.isPaused)
    return <Decks table={table} seat={seat} />;
  if (!card) return null;
  const service = roundOf(match)?.service;
  const leavesAt = service?.seats[seat].order?.leavesAt ?? Infinity;
  return (
    <>
      <DishList tiles={card.order} menu={menu} label={t('board.order')} className={css.dishes} />
      <p className={css.par}>
        {t('board.par', { par: card.par })}
        {leavesAt < Infinity && (
          <TimeLeft table={table} at={leavesAt} label={t('dinner.patience')} />
        )}
      </p>
      {service && (
        <div className={css.rail}>
          {service.rail.map(({ card: { order } }) => (
            <DishList
              key={order}
              tiles={order}
              menu={menu}
              label={t('dinner.rail')}
              className={css.passed}
            />
          ))}
        </div>
      )}
    </>
  );
}

function Decks({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={css.decks}>
      {pilesOnOffer(table.match).map((pile) => (
        <div key={pile} data-deck={pile}>
          <Button
            isMain
            onPress={({ at }) =>
              table.send({ type: 'play', seat, action: { type: 'pick', pile }, at })
            }
          >
            {t(`board.piles.${pile}`)}
          </Button>
        </div>
      ))}
    </div>
  );
}

function TimeLeft({
  table,
  at,
  label,
}: {
  table: SeatTable;
  at: number;
  label: string;
}): ReactNode {
  const seconds = useSecondsUntil(table.timekeeper, at);
  return (
    <span
      role="timer"
      aria-label={label}
      className={css.timer}
      data-urgent={seconds <= URGENT_SECONDS || undefined}
    >
      {inMinutes(seconds)}
    </span>
  );
}

function Takings({ service: { tips, multiplier } }: { service: Service }): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={css.takings}>
      <small>{t('dinner.tips')}</small>{' '}
      <b dir="ltr">
        {tips} ×{multiplier}
      </b>
    </p>
  );
}
