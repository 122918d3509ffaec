import { HandHelping } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { passRefusal, serveIsOffUntil } from '../../../../engine/dinner/service.ts';
import { roundOf } from '../../../../engine/match/match.ts';
import { isPerson } from '../../../seats/participant.ts';
import { Button } from '../../../widgets/Button.tsx';
import { useSaying } from '../../../widgets/speech.tsx';
import { ButtonColumn, ClothButton } from '../../../widgets/table/Seat.tsx';
import { useBeatsUntil, useSecondsUntil } from '../../../widgets/useCountdown.ts';
import type { SeatProps } from '../matchTable.ts';
import css from './Dinner.module.css';

const NEWS_MS = 2000;

export function DinnerButtons({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const cloth = table.cloths[seat];
  const service = roundOf(table.match)?.service;
  const isServeOff =
    useSecondsUntil(table.timekeeper, service ? serveIsOffUntil(service.seats[seat]) : 0) > 0;
  return (
    <ButtonColumn main={<ClothButton cloth={cloth} does="serve" isOff={isServeOff} />}>
      <Button
        icon={HandHelping}
        isDisabled={!cloth.mayFold() || !service || passRefusal(service, seat) !== null}
        onPress={({ at }) => table.send({ type: 'play', seat, action: { type: 'pass' }, at })}
      >
        {t('dinner.pass')}
      </Button>
      <ClothButton cloth={cloth} does="undo" />
      <ClothButton cloth={cloth} does="flatten" />
      <ClothButton cloth={cloth} does="turnOver" />
    </ButtonColumn>
  );
}

/** What came of a serve that was judged at once. It lies on the mat for a moment. */
export function ServeNews({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const { service, tickets } = roundOf(table.match) ?? {};
  const goneOnAt = tickets?.[seat].servedAt.at(-1);
  const serve =
    goneOnAt === undefined
      ? service?.seats[seat].lastServe
      : ({ outcome: 'next', at: goneOnAt, tip: 0 } as const);
  const isFresh = useBeatsUntil(table.timekeeper, serve ? serve.at + NEWS_MS : 0, NEWS_MS) > 0;
  const words =
    serve && isFresh && table.match.phase.name === 'folding'
      ? t(`dinner.news.${serve.outcome}`, { tip: serve.tip })
      : '';
  useSaying(isPerson(table.participants[seat]) ? words : '');
  return (
    words && (
      <p key={serve?.at} className={css.news} data-outcome={serve?.outcome}>
        {words}
      </p>
    )
  );
}
