import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { roundOf, verdictOf } from '../../../../engine/match/match.ts';
import { useDevices, useKeyLabels } from '../../../app/context.ts';
import { hasButtonsOnly, isPhone, kindOf } from '../../../input/device.ts';
import { keyLabelOf } from '../../../input/keyboard.ts';
import type { Timekeeper } from '../../../platform/clock.ts';
import { isOnOffer } from '../../../referee/seating.ts';
import { isAway, isPerson } from '../../../seats/participant.ts';
import type { MatFrame } from '../../../table/layout/mat.ts';
import { cornersOf } from '../../../table/layout/mat.ts';
import { shownCamera } from '../../../table/motion/check.ts';
import { placedAt } from '../../../widgets/styles.ts';
import { ClocheInWords } from '../../../widgets/table/ClocheInWords.tsx';
import { DishMarks } from '../../../widgets/table/DishMarks.tsx';
import css from '../../../widgets/table/MatOverlay.module.css';
import { useSecondsUntil } from '../../../widgets/useCountdown.ts';
import { ServeNews } from '../dinner/DinnerSeat.tsx';
import { cardOnShow, isUnderCloche, type SeatProps } from '../matchTable.ts';
import { SeatHint } from './SeatHint.tsx';

/** Isolated, so that they point outward in Hebrew too. */
const ANY_ARROW = '\u2066←↑↓→\u2069';

/** Words and things that lie on a seat's mat. */
export function MatOverlay({ table, seat, frame }: SeatProps & { frame: MatFrame }): ReactNode {
  const { t } = useTranslation();
  const { match, participants, cloths, mayFold, timekeeper } = table;
  const { phase } = match;
  const { kind, device } = participants[seat].controller;
  const isOnPhone = isPhone(device);
  const verdict = verdictOf(match, seat);
  const { out } = match.players[seat];

  const card = cardOnShow(table, seat);
  const { pose } = cloths[seat].animation;
  const hinted = mayFold[seat] && table.hintsFor[seat] === card?.order && card;
  const isGone = out && !verdict && kind !== 'person';

  return (
    <>
      {isGone && <div className={css.dimmed} style={{ clipPath: outlineOf(frame) }} />}
      {verdict && verdict.serveTime !== null && card && (
        <DishMarks
          order={card.order}
          pose={pose}
          menu={match.menu}
          camera={shownCamera(frame, pose)}
        />
      )}
      {hinted && <SeatHint table={table} seat={seat} card={hinted} frame={frame} />}
      <div className={css.mat} style={placedAt(frame.rect)}>
        {isUnderCloche(table, seat) && <ClocheInWords />}
        {out && <strong className={isGone ? css.stamp : css.cornerStamp}>{t('seat.out')}</strong>}
        {phase.name === 'folding' && !out && (
          <HeadStartWait timekeeper={timekeeper} startsAt={phase.round.startsAt[seat]} />
        )}
        <ServeNews table={table} seat={seat} />
        {kind === 'person' && !isOnPhone && !hinted && cloths[seat].mayFold() && (
          <Tip table={table} seat={seat} />
        )}
        {kind === 'demonstration' && mayFold[seat] && (
          <p className={css.tip}>{t('seat.firstFold')}</p>
        )}
        {isAway(participants[seat]) && !out && !isOnOffer(table, seat) && (
          <p className={css.tip}>{t(isOnPhone ? 'phones.away' : 'seat.away')}</p>
        )}
      </div>
    </>
  );
}

function outlineOf(frame: MatFrame): string {
  return `polygon(${cornersOf(frame).map(({ x, y }) => `${x}px ${y}px`)})`;
}

function Tip({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const { match, cloths } = table;
  const refusedFolds = table.refusedFolds[seat];
  const hasFolded = useStore(cloths[seat].hand, (hand) => hand.folds > 0);
  const { out } = match.players[seat];
  if (refusedFolds) {
    return (
      <p key={refusedFolds} role="alert" className={css.warning}>
        {t('seat.foldLimit')}
      </p>
    );
  }
  if (out) return <p className={css.tip}>{t('seat.unscored')}</p>;
  const hasServed = roundOf(match)?.service?.seats[seat].lastServe;
  return (
    match.roundNumber === 1 &&
    !hasFolded &&
    !hasServed && <FirstFoldTip table={table} seat={seat} />
  );
}

function FirstFoldTip({ table: { participants }, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const { device } = participants[seat].controller;
  const kind = useDevices(({ lastUsed }) => (device ? kindOf(device) : lastUsed));
  // Of seats that any device may play, keys and pads get the first.
  const mayHaveButtons = device || seat === participants.findIndex(isPerson);
  const hasButtons = mayHaveButtons && hasButtonsOnly(kind);
  const key = keyLabelOf('over', useKeyLabels());
  return (
    <p className={css.tip}>
      {hasButtons ? t(`hint.${kind}.over`, { key, arrow: ANY_ARROW }) : t('seat.firstFold')}
    </p>
  );
}

function HeadStartWait({
  timekeeper,
  startsAt,
}: {
  timekeeper: Timekeeper;
  startsAt: number;
}): ReactNode {
  const { t } = useTranslation();
  const seconds = useSecondsUntil(timekeeper, startsAt);
  if (seconds === 0) return null;
  return (
    <p className={css.wait}>
      {t('seat.wait')} <strong>{seconds}</strong>
    </p>
  );
}
