import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Service } from '../../../../engine/dinner/service.ts';
import { thresholdsOf } from '../../../../engine/dinner/stars.ts';
import { bestFor, maySetBest } from '../../../../engine/formats/services.ts';
import { useApp } from '../../../app/context.ts';
import dialogCss from '../../../widgets/dialogs.module.css';
import { nameOf, Swatch } from '../../../widgets/names.tsx';
import { Sheet } from '../../../widgets/Sheet.tsx';
import { Stars } from '../../../widgets/Stars.tsx';
import type { Table } from '../matchTable.ts';
import css from './Dinner.module.css';

/** How the table did together. */
export function DinnerResult({
  table,
  service,
  children,
}: {
  table: Table;
  service: Service;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const { match, participants, settings, log } = table;
  const [{ stars }] = match.players;
  const thresholds = thresholdsOf(service, settings);
  const best = bestFor(useStore(useApp().saved.bestServices), settings.seats);
  const isBest = maySetBest(settings, log) && best?.tips === service.tips;

  return (
    <Sheet
      heading={t('dinner.result', { tips: service.tips })}
      note={
        stars < thresholds.length
          ? t('dinner.nextStar', { tips: thresholds[stars] })
          : t('dinner.perfect')
      }
      isAside
    >
      <div className={css.stars}>
        <Stars count={stars} outOf={thresholds.length} />
        {best && <p>{isBest ? t('dinner.newBest') : t('dinner.best', { tips: best.tips })}</p>}
      </div>
      <ol className={dialogCss.standings}>
        {participants.map(({ hem }, seat) => (
          <li key={hem}>
            <Swatch hem={hem} />
            <bdi>{nameOf(t, participants, seat).name}</bdi>
            <small>{t('dinner.filled', { orders: service.seats[seat].filled })}</small>
          </li>
        ))}
      </ol>
      {children}
    </Sheet>
  );
}
