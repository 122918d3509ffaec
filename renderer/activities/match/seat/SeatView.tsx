import { Bot, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { roundOf, verdictOf } from '../../../../engine/match/match.ts';
import { foldLimitOf, hasGivenUp } from '../../../../engine/match/round.ts';
import { isFamily } from '../../../../engine/match/settings.ts';
import { useApp } from '../../../app/context.ts';
import type { ClothController } from '../../../input/clothController.ts';
import { isPerson } from '../../../seats/participant.ts';
import type { QuarterTurns, Rect } from '../../../table/layout/geometry.ts';
import type { SeatLayout } from '../../../table/layout/seat.ts';
import { Button } from '../../../widgets/Button.tsx';
import { TargetContext } from '../../../widgets/control.tsx';
import { DishList } from '../../../widgets/DishPicture.tsx';
import { nameOf } from '../../../widgets/names.tsx';
import { Stars } from '../../../widgets/Stars.tsx';
import { placedAt, seatStyle } from '../../../widgets/styles.ts';
import css from '../../../widgets/table/Seat.module.css';
import { ButtonColumn, ClothButton } from '../../../widgets/table/SeatButtons.tsx';
import seatHeaderCss from '../../../widgets/table/SeatHeader.module.css';
import { TakenToken } from '../board/Tokens.tsx';
import { cardOnShow, isScored, type SeatProps, type Table } from '../matchTable.ts';
import { MatOverlay } from './MatOverlay.tsx';
import { VerdictSlip } from './VerdictSlip.tsx';

export function Seats({
  table,
  layouts,
}: {
  table: Table;
  layouts: readonly SeatLayout[];
}): ReactNode {
  return table.participants.map(({ hem }, seat) => (
    <SeatView key={hem} table={table} seat={seat} layout={layouts[seat]} />
  ));
}

function SeatView({ table, seat, layout }: SeatProps & { layout: SeatLayout }): ReactNode {
  const { t } = useTranslation();
  const { hem } = table.participants[seat];
  return (
    <section
      aria-label={nameOf(t, table.participants, seat).name}
      data-shape={layout.shape}
      style={seatStyle(layout, hem)}
    >
      <TargetContext value={{ type: 'controls', seat }}>
        <SeatHeader table={table} seat={seat} rect={layout.header} />
        <MatOverlay table={table} seat={seat} frame={layout.mat} />
        <div className={css.side} style={placedAt(layout.controls)}>
          <Side table={table} seat={seat} turns={layout.mat.facing.turns} />
        </div>
      </TargetContext>
    </section>
  );
}

/** The buttons while there is a cloth to fold, and otherwise how the seat stands. */
function Side({ table, seat, turns }: SeatProps & { turns: QuarterTurns }): ReactNode {
  const { t } = useTranslation();
  const { match, participants, cloths, mayFold } = table;
  const { phase } = match;
  const round = roundOf(match);
  const verdict = verdictOf(match, seat);
  const place = (round?.serves.findIndex((serve) => serve.seat === seat) ?? -1) + 1;
  const hasButtons = isPerson(participants[seat]);

  if (verdict || place > 0) {
    return (
      <div className={css.slip} data-outcome={verdict?.outcome}>
        {place > 0 && <TakenToken className={css.token} turns={turns} />}
        {verdict ? (
          <VerdictSlip table={table} verdict={verdict} />
        ) : (
          <h3>{t('seat.place', { count: place, ordinal: true })}</h3>
        )}
      </div>
    );
  }
  if (phase.name === 'over') return null;
  if (!isScored(match, seat))
    return hasButtons && <SeatButtons cloth={cloths[seat]} isScored={false} />;
  if (round && hasGivenUp(round, seat)) return <p className={css.status}>{t('seat.gaveUp')}</p>;
  if (hasButtons) return <SeatButtons cloth={cloths[seat]} isScored />;
  return <p className={css.status}>{t(mayFold[seat] ? 'seat.botFolding' : 'seat.botWaiting')}</p>;
}

interface SeatButtonsProps {
  readonly cloth: ClothController;
  /** Without it there is nothing to serve or to give up. */
  readonly isScored: boolean;
}

function SeatButtons({ cloth, isScored }: SeatButtonsProps): ReactNode {
  return (
    <ButtonColumn main={isScored && <ClothButton cloth={cloth} does="serve" />}>
      <ClothButton cloth={cloth} does="undo" />
      <ClothButton cloth={cloth} does="flatten" />
      <ClothButton cloth={cloth} does="turnOver" />
      {isScored && <ClothButton cloth={cloth} does="giveUp" />}
    </ButtonColumn>
  );
}

function SeatHeader({ table, seat, rect }: SeatProps & { rect: Rect }): ReactNode {
  const { t } = useTranslation();
  const { stack } = useApp();
  const { match, participants, cloths } = table;
  const participant = participants[seat];
  const { phase, settings, menu } = match;
  const { stars, out } = match.players[seat];

  const card = cardOnShow(table);
  // The limit can depend on the card's par, which must not be given away before the reveal.
  const limit = card && 'round' in phase ? foldLimitOf(settings, phase.round) : Infinity;

  return (
    <header className={seatHeaderCss.header} style={placedAt(rect)} data-out={out || undefined}>
      <h2 className={seatHeaderCss.name}>
        <bdi>{nameOf(t, participants, seat).name}</bdi>
        {!isPerson(participant) && <Bot size="0.9em" aria-label={t('setup.bot')} />}
      </h2>
      <p className={seatHeaderCss.score}>
        <Stars count={stars} outOf={isFamily(settings) ? null : participant.stars} />
        <FoldCount cloth={cloths[seat]} limit={isScored(match, seat) ? limit : Infinity} />
      </p>
      {card && (
        <DishList
          tiles={card.order}
          menu={menu}
          label={t('board.order')}
          className={seatHeaderCss.order}
        />
      )}
      {/* A cursor that keeps to its seat cannot reach the board's button. */}
      {participant.controller.device && (
        <Button
          tone="quiet"
          icon={Pause}
          label={t('board.pause')}
          className={seatHeaderCss.pause}
          onPress={({ device }) => stack.pause(device)}
        />
      )}
    </header>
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
