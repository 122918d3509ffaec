import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OpenOrder } from '../../../../engine/dinner/service.ts';
import type { Round } from '../../../../engine/match/match.ts';
import type { Card } from '../../../../engine/puzzle/orders.ts';
import { HEMS } from '../../../art/pictures.ts';
import type { Timekeeper } from '../../../platform/clock.ts';
import { isPerson } from '../../../seats/participant.ts';
import { VERDICT_MS } from '../../../table/motion/check.ts';
import type { ClothCheck } from '../../../table/scene/sceneView.ts';
import { DishList, useDishesInWords } from '../../../widgets/DishPicture.tsx';
import materials from '../../../widgets/materials.module.css';
import { nameOf } from '../../../widgets/names.tsx';
import { useSaying } from '../../../widgets/speech.tsx';
import { CardPlace } from '../../../widgets/table/Cards.tsx';
import { useSecondsUntil } from '../../../widgets/useCountdown.ts';
import type { Table } from '../matchTable.ts';
import { cardOnShow, checkOf, isScored } from '../matchTable.ts';
import css from './Tickets.module.css';

/** Each seat's own order, on a ticket in its colour, and whatever else `children` adds. */
export function Tickets({
  table,
  round,
  children,
}: {
  table: Table;
  round: Round;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const { participants, match } = table;
  const seats = [...participants.keys()].filter((seat) => isScored(match, seat));
  return (
    <div className={css.all} style={{ '--tickets': seats.length } as CSSProperties}>
      <ul className={css.own} data-tickets={seats.length}>
        {seats.map((seat) => {
          const card = cardOnShow(table, seat);
          const { name } = nameOf(t, participants, seat);
          return card ? (
            <TicketPlace
              key={`${seat} ${card.order}`}
              table={table}
              card={card}
              order={round.service?.seats[seat].order}
              colour={HEMS[participants[seat].hem].colour}
              label={name}
              number={participants[seat].hem + 1}
              isSaid={isPerson(participants[seat])}
              check={checkOf(table, seat)}
            />
          ) : (
            <li key={seat} />
          );
        })}
      </ul>
      {children}
    </div>
  );
}

interface TicketPlaceProps {
  readonly table: Table;
  readonly card: Card;
  /** In Dinner service, where it has a patience. */
  readonly order?: OpenOrder | null;
  readonly colour: string;
  /** Whose it is. */
  readonly label: string;
  /** The seat's, for a ticket that is too narrow for a name. */
  readonly number?: number;
  readonly isSaid: boolean;
  readonly check?: ClothCheck | null;
}

export function TicketPlace({
  table,
  card,
  order,
  colour,
  label,
  number,
  isSaid,
  check,
}: TicketPlaceProps): ReactNode {
  const { t } = useTranslation();
  const { menu } = table.match;
  const words = t('access.said.order', {
    dishes: useDishesInWords()(card.order, menu),
    par: card.par,
  });
  useSaying(isSaid ? t('access.said.named', { name: label, words }) : '');
  const answersAt = check?.isRight ? [check.at + VERDICT_MS] : [];
  return (
    <li className={css.ticket}>
      <CardPlace
        colours={{ back: colour, face: colour }}
        label={t('even.orderOf', { name: label })}
        face={{ card, menu, answersAt, areNamed: false }}
        caption={
          <>
            <bdi>{label}</bdi>
            {number && <b className={css.number}>{number}</b>}
            {order && order.leavesAt < Infinity && (
              <Patience timekeeper={table.timekeeper} order={order} />
            )}
          </>
        }
      >
        <DishList tiles={card.order} menu={menu} className={materials.unseen} />
      </CardPlace>
    </li>
  );
}

const IMPATIENT_SECONDS = 10;

function Patience({
  timekeeper,
  order: { leavesAt },
}: {
  timekeeper: Timekeeper;
  order: OpenOrder;
}): ReactNode {
  const { t } = useTranslation();
  const seconds = useSecondsUntil(timekeeper, leavesAt);
  return (
    <span
      role="timer"
      aria-label={t('dinner.patience')}
      className={css.patience}
      data-urgent={seconds <= IMPATIENT_SECONDS || undefined}
    >
      {seconds}
    </span>
  );
}
