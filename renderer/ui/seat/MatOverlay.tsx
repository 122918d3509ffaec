import { Armchair } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { verdictOf } from '../../../engine/match/match.ts';
import { kindOf } from '../../input/device.ts';
import type { MatFrame } from '../../layout/mat.ts';
import { isSeatable, useDevices } from '../../store/devices.ts';
import { cardOnShow, isUnderCloche, useGame } from '../../store/game.ts';
import { ShowMeButton } from '../review/ShowMeButton.tsx';
import { placedAt } from '../styles.ts';
import { type Timekeeper, useSecondsUntil } from '../useCountdown.ts';
import { Button } from '../widgets/Button.tsx';
import { Reserved } from '../widgets/control.tsx';
import { Cloche, LiftedCloche } from './Cloche.tsx';
import { ExtraDishes } from './ExtraDishes.tsx';
import css from './MatOverlay.module.css';
import type { SeatProps } from './seatProps.ts';

/** Isolated, so that they point outward in Hebrew too. */
const ANY_ARROW = '\u2066←↑↓→\u2069';

/** Words and things that lie on a seat's mat. */
export function MatOverlay({ table, seat, frame }: SeatProps & { frame: MatFrame }): ReactNode {
  const { t } = useTranslation();
  const { match, session, guests } = table;
  const { phase } = match;
  const verdict = verdictOf(match, seat);
  const { out } = match.players[seat];
  const isShowingHow = useGame((game) => game.menu === 'attract');
  const isGone = out && !verdict && guests[seat].kind === 'bot';

  return (
    <>
      <div className={css.mat} style={placedAt(frame.rect)} data-dimmed={isGone || undefined}>
        {isUnderCloche(table, seat) && <Cloche />}
        {verdict && verdict.serveTime !== null && <LiftedCloche />}
        {out && <strong className={isGone ? css.stamp : css.cornerStamp}>{t('seat.out')}</strong>}
        {phase.name === 'folding' && !out && (
          <HeadStartWait referee={session.referee} startsAt={phase.round.startsAt[seat]} />
        )}
        {guests[seat].kind === 'person' && session.handsAt(seat).mayFold() && (
          <Tip table={table} seat={seat} />
        )}
        {isShowingHow && session.handsAt(seat).mayFold() && (
          <p className={css.tip}>{t('seat.firstFold')}</p>
        )}
        {session.isOnOffer(seat) && <SeatOffer table={table} seat={seat} />}
        <ShowMeButton table={table} seat={seat} className={css.offer} />
      </div>
      {verdict?.outcome === 'wrong' && cardOnShow(table) && (
        <ExtraDishes
          tiles={verdict.extra}
          pose={session.handsAt(seat).mat.pose}
          menu={match.menu}
          frame={frame}
        />
      )}
    </>
  );
}

function Tip({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const { match, session } = table;
  const refusedFolds = useGame((game) => game.refusedFolds[seat]);
  const hasFolded = useStore(session.handsAt(seat).hand, (hand) => hand.folds > 0);
  const { out } = match.players[seat];
  if (refusedFolds) {
    return (
      <p key={refusedFolds} role="alert" className={css.warning}>
        {t('seat.foldLimit')}
      </p>
    );
  }
  if (out) return <p className={css.tip}>{t('seat.unscored')}</p>;
  return match.roundNumber === 1 && !hasFolded && <FirstFoldTip table={table} seat={seat} />;
}

function FirstFoldTip({ table: { guests }, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const { device } = guests[seat];
  const kind = useDevices(({ lastUsed }) => (device ? kindOf(device) : lastUsed));
  // Of seats that any device may play, keys and pads get the first.
  const mayHaveButtons = device || seat === guests.findIndex((guest) => guest.kind === 'person');
  const hasButtons = mayHaveButtons && (kind === 'keyboard' || kind === 'pad');
  return (
    <p className={css.tip}>
      {hasButtons ? t(`hint.${kind}.over`, { arrow: ANY_ARROW }) : t('seat.firstFold')}
    </p>
  );
}

function HeadStartWait({
  referee,
  startsAt,
}: {
  referee: Timekeeper;
  startsAt: number;
}): ReactNode {
  const { t } = useTranslation();
  const seconds = useSecondsUntil(referee, startsAt);
  if (seconds === 0) return null;
  return (
    <p className={css.wait}>
      {t('seat.wait')} <strong>{seconds}</strong>
    </p>
  );
}

/** Only in a match that came from the lobby, where people have devices of their own. */
function SeatOffer({ table: { session }, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  if (useGame((game) => game.menu) !== 'lobby') return null;
  return (
    <Reserved to={(device) => isSeatable(device) && session.seating.isFree(device)}>
      <Button
        icon={Armchair}
        className={css.offer}
        onPress={({ device }) => session.seating.giveToPerson(seat, device)}
      >
        {t('seat.offer')}
      </Button>
    </Reserved>
  );
}
