import { Bot, Flag, Lightbulb, Smartphone, WifiOff } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { roundOf, verdictOf } from '../../../../engine/match/match.ts';
import { foldLimitOf, hasGivenUp } from '../../../../engine/match/round.ts';
import { isFamily } from '../../../../engine/match/settings.ts';
import { useApp } from '../../../app/context.ts';
import type { ClothController } from '../../../input/clothController.ts';
import { isPhone } from '../../../input/device.ts';
import { isPerson } from '../../../seats/participant.ts';
import type { Rect } from '../../../table/layout/geometry.ts';
import type { MatFrame } from '../../../table/layout/mat.ts';
import type { SeatLayout } from '../../../table/layout/seat.ts';
import { liftMs, turnOf, VERDICT_MS } from '../../../table/motion/check.ts';
import { StarRow } from '../../../table/scene/props/StarRow.tsx';
import { Button } from '../../../widgets/Button.tsx';
import { TargetContext } from '../../../widgets/control.tsx';
import { DishList } from '../../../widgets/DishPicture.tsx';
import { nameOf } from '../../../widgets/names.tsx';
import { Stars } from '../../../widgets/Stars.tsx';
import { placedAt, seatStyle } from '../../../widgets/styles.ts';
import { InScene } from '../../../widgets/table/InScene.tsx';
import css from '../../../widgets/table/Seat.module.css';
import { ButtonColumn, ClothButton } from '../../../widgets/table/Seat.tsx';
import seatHeaderCss from '../../../widgets/table/SeatHeader.module.css';
import { DinnerButtons } from '../dinner/DinnerSeat.tsx';
import { cardOnShow, checkOf, isScored, type SeatProps } from '../matchTable.ts';
import { useIsChecking } from '../useIsChecking.ts';
import { MatOverlay } from './MatOverlay.tsx';
import { VerdictSlip } from './VerdictSlip.tsx';

interface SeatViewProps extends SeatProps {
  readonly layout: SeatLayout;
  /** The header has a small copy of the order, for a player who sits far from the card. */
  readonly repeatsOrder: boolean;
  /** Further things on the mat. */
  readonly children?: ReactNode;
}

export function SeatView({
  table,
  seat,
  layout,
  repeatsOrder,
  children,
}: SeatViewProps): ReactNode {
  const { t } = useTranslation();
  const { clock } = useApp();
  const { hem } = table.participants[seat];
  const judgedAt = (checkOf(table, seat)?.at ?? 0) + VERDICT_MS;
  // A later render must not set the animations back.
  const wait = useMemo(() => Math.max(0, judgedAt - clock.now()), [judgedAt, clock]);
  return (
    <section
      aria-label={nameOf(t, table.participants, seat).name}
      data-shape={layout.shape}
      style={{ ...seatStyle(layout, hem), '--verdict': `${wait}ms` } as CSSProperties}
    >
      <TargetContext value={{ type: 'controls', seat }}>
        <SeatHeader table={table} seat={seat} rect={layout.header} repeatsOrder={repeatsOrder} />
        <MatOverlay table={table} seat={seat} frame={layout.mat} />
        {children}
        <div className={css.side} style={placedAt(layout.controls)}>
          <Side table={table} seat={seat} />
        </div>
      </TargetContext>
      <SeatStars table={table} seat={seat} frame={layout.mat} />
    </section>
  );
}

function SeatStars({ table, seat, frame }: SeatProps & { frame: MatFrame }): ReactNode {
  const { match, participants, checkedAt } = table;
  const { stars } = participants[seat];
  const round = roundOf(match);

  const by = verdictOf(match, seat)?.starChange ?? 0;
  // Stars are earned with the verdict, and lost once all have been heard.
  const turn = round && (by > 0 ? turnOf(round, seat) : round.serves.length);
  const change =
    by === 0 || turn === null ? null : { by, at: checkedAt + liftMs(turn) + VERDICT_MS };

  return (
    <InScene>
      {!match.settings.isDinner && (
        <StarRow
          frame={frame}
          count={match.players[seat].stars}
          outOf={isFamily(match.settings) ? null : stars}
          change={change}
        />
      )}
    </InScene>
  );
}

/** The buttons while there is a cloth to fold, and otherwise how the seat stands. */
function Side({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const { match, participants, cloths } = table;
  const { phase } = match;
  const round = roundOf(match);
  const verdict = verdictOf(match, seat);
  const place = (round?.serves.findIndex((serve) => serve.seat === seat) ?? -1) + 1;
  const hasButtons = isPerson(participants[seat]);

  if (verdict || place > 0) {
    return (
      <div className={css.slip} data-outcome={verdict?.outcome}>
        {verdict ? (
          <VerdictSlip table={table} verdict={verdict} />
        ) : (
          <h3>{t('seat.place', { count: place, ordinal: true })}</h3>
        )}
      </div>
    );
  }
  if (phase.name === 'over') return null;
  if (
    hasButtons &&
    isPhone(participants[seat].controller.device) &&
    !(round && hasGivenUp(round, seat))
  )
    return <PhoneMark table={table} seat={seat} />;
  if (match.settings.isDinner) return hasButtons && <DinnerButtons table={table} seat={seat} />;
  if (round?.tickets?.[seat].isLate)
    return <p className={css.status}>{t('check.outcomes.outOfTime')}</p>;
  if (!isScored(match, seat))
    return hasButtons && <SeatButtons cloth={cloths[seat]} isScored={false} />;
  if (round && hasGivenUp(round, seat)) return <p className={css.status}>{t('seat.gaveUp')}</p>;
  return hasButtons && <SeatButtons cloth={cloths[seat]} isScored />;
}

/** A phone has its seat's buttons. The big screen only says whether it is heard. */
function PhoneMark({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const { device } = table.participants[seat].controller;
  const isLost = useStore(useApp().phones.state, ({ phones }) =>
    phones.some((phone) => phone.device === device && phone.lostAt !== null),
  );
  const Icon = isLost ? WifiOff : Smartphone;
  return (
    <p className={css.status}>
      <Icon size="1.3em" aria-hidden />
      {t(isLost ? 'phones.lost' : 'devices.phone')}
    </p>
  );
}

interface SeatButtonsProps {
  readonly cloth: ClothController;
  /** Without it there is nothing to serve. */
  readonly isScored: boolean;
}

function SeatButtons({ cloth, isScored }: SeatButtonsProps): ReactNode {
  return (
    <ButtonColumn main={isScored && <ClothButton cloth={cloth} does="serve" />}>
      <ClothButton cloth={cloth} does="undo" />
      <ClothButton cloth={cloth} does="flatten" />
      <ClothButton cloth={cloth} does="turnOver" />
    </ButtonColumn>
  );
}

function SeatHeader({
  table,
  seat,
  rect,
  repeatsOrder,
}: SeatProps & { rect: Rect; repeatsOrder: boolean }): ReactNode {
  const { t } = useTranslation();

  const { match, participants, cloths } = table;
  const participant = participants[seat];
  const { phase, settings, menu } = match;
  const change = useIsChecking(table) ? (verdictOf(match, seat)?.starChange ?? 0) : 0;
  const stars = match.players[seat].stars - change;
  const out = match.players[seat].out && change === 0;
  const isPlayedHere = isPerson(participant) && !isPhone(participant.controller.device);

  const card = cardOnShow(table, seat);
  // The limit can depend on the card's par, which must not be given away before the reveal.
  const limit = card && 'round' in phase ? foldLimitOf(settings, phase.round, seat) : Infinity;

  return (
    <header className={seatHeaderCss.header} style={placedAt(rect)} data-out={out || undefined}>
      <h2 className={seatHeaderCss.name}>
        <bdi>{nameOf(t, participants, seat).name}</bdi>
        {!isPerson(participant) && <Bot size="0.9em" aria-label={t('setup.bot')} />}
      </h2>
      <p className={seatHeaderCss.score}>
        {!settings.isDinner && <Stars count={stars} outOf={null} />}
        {card && <TicketProgress table={table} seat={seat} />}
        <FoldCount cloth={cloths[seat]} limit={isScored(match, seat) ? limit : Infinity} />
      </p>
      {card && repeatsOrder && isPlayedHere && (
        <DishList
          tiles={card.order}
          menu={menu}
          label={t('board.order')}
          className={seatHeaderCss.order}
        />
      )}
      {isPlayedHere && !out && <HeaderButtons table={table} seat={seat} />}
    </header>
  );
}

/** What is seldom wanted, and must not be hit in place of Serve. */
function HeaderButtons({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const cloth = table.cloths[seat];
  const isDisabled = !cloth.mayFold();
  return (
    <div className={seatHeaderCss.buttons}>
      {cloth.askForHint && (
        <Button
          icon={Lightbulb}
          label={t('hint.ask')}
          isDisabled={isDisabled}
          onPress={() => cloth.askForHint?.()}
        />
      )}
      {!table.match.settings.isDinner && (
        <Button
          tone="quiet"
          icon={Flag}
          label={t('seat.giveUp')}
          isDisabled={isDisabled}
          onPress={({ at }) => cloth.act({ type: 'giveUp' }, at)}
        />
      )}
    </div>
  );
}

function TicketProgress({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const ticket = roundOf(table.match)?.tickets?.[seat];
  if (!ticket || ticket.cards.length < 2) return null;
  return (
    <span>
      {t('even.progress', { number: ticket.servedAt.length + 1, total: ticket.cards.length })}
    </span>
  );
}

function FoldCount({ cloth, limit }: { cloth: ClothController; limit: number }): ReactNode {
  const { t } = useTranslation();
  const count = useStore(cloth.hand, (hand) => hand.folds);
  return (
    <span data-spent={count >= limit || undefined}>
      {limit === Infinity ? t('seat.folds', { count }) : t('seat.foldsOf', { count, limit })}
    </span>
  );
}
