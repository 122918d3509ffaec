import type { ReactNode } from 'react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Service } from '../../../../engine/dinner/service.ts';
import { Rail } from '../../../table/scene/props/Rail.tsx';
import { Tips } from '../../../table/scene/props/Tips.tsx';
import { InScene, useBoardSpot } from '../../../widgets/table/InScene.tsx';
import { TicketPlace } from '../board/Tickets.tsx';
import type { Table } from '../matchTable.ts';
import css from './Dinner.module.css';

/** The orders that have been passed, which anybody may fill. */
export function RailPlace({ table, service }: { table: Table; service: Service }): ReactNode {
  const { t } = useTranslation();
  const element = useRef<HTMLUListElement>(null);
  const spot = useBoardSpot(element);
  return (
    <ul ref={element} aria-label={t('dinner.rail')} className={css.rail}>
      {service.rail.map((order) => (
        <TicketPlace
          key={order.card.order}
          table={table}
          card={order.card}
          order={order}
          colour={RAIL_COLOUR}
          label={t('dinner.rail')}
          isSaid
        />
      ))}
      {service.rail.length === 0 && <li className={css.emptyRail}>{t('dinner.emptyRail')}</li>}
      <InScene>{spot && <Rail spot={spot} />}</InScene>
    </ul>
  );
}

const RAIL_COLOUR = '#c9922a';

export function TipsPlace({ service: { tips, multiplier } }: { service: Service }): ReactNode {
  const { t } = useTranslation();
  const element = useRef<HTMLDivElement>(null);
  const spot = useBoardSpot(element);
  return (
    <div className={css.tips}>
      <div ref={element} />
      <p className={css.takings}>
        <small>{t('dinner.tips')}</small>
        <strong>{t('kiosk.number', { number: tips })}</strong>
        <b key={multiplier} dir="ltr">
          ×{multiplier}
        </b>
      </p>
      <InScene>{spot && <Tips spot={spot} tips={tips} />}</InScene>
    </div>
  );
}
