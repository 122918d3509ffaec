import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { HIGHEST_MULTIPLIER } from '../../../../engine/dinner/rules.ts';
import type { Service } from '../../../../engine/dinner/service.ts';
import { platesNeeded, seatsAwaited } from '../../../../engine/dinner/service.ts';
import { Rail } from '../../../table/scene/props/Rail.tsx';
import { Tips } from '../../../table/scene/props/Tips.tsx';
import { nameOf } from '../../../widgets/names.tsx';
import { InScene, useBoardSpot } from '../../../widgets/table/InScene.tsx';
import { TicketPlace } from '../board/Tickets.tsx';
import type { Table } from '../matchTable.ts';
import css from './Dinner.module.css';

export function dinnerPromptOf(
  t: TFunction,
  { match, participants, timekeeper }: Table,
  service: Service,
): string {
  const now = timekeeper.now();
  const awaited = seatsAwaited(match, service, now);
  const left = platesNeeded(match, service, now);
  if (service.multiplier === HIGHEST_MULTIPLIER) return t('dinner.highest');
  const multiplier = service.multiplier + 1;
  return awaited.length === 1 && left === 1
    ? t('dinner.awaits', { ...nameOf(t, participants, awaited[0]), multiplier })
    : t('dinner.plates', { left, multiplier });
}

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
        {' '}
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
