import { Armchair, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { roundOf, verdictOf } from '../../../../engine/match/match.ts';
import { useApp } from '../../../app/context.ts';
import { isOnOffer } from '../../../referee/seating.ts';
import { isPerson, person } from '../../../seats/participant.ts';
import type { SeatLayout } from '../../../table/layout/seat.ts';
import { Glove } from '../../../table/scene/props/Glove.tsx';
import { Button } from '../../../widgets/Button.tsx';
import { TargetContext } from '../../../widgets/control.tsx';
import { placedAt } from '../../../widgets/styles.ts';
import { InScene } from '../../../widgets/table/InScene.tsx';
import css from '../../../widgets/table/MatOverlay.module.css';
import { openReview } from '../../review/openReview.ts';
import { SeatToken } from '../board/Tokens.tsx';
import type { SeatProps, Table } from '../matchTable.ts';
import { cardOnShow } from '../matchTable.ts';
import { SeatView } from './SeatView.tsx';

/** The seats on the big screen, with what only it has: tokens, bots' hands, Show me, and seats to take. */
export function Seats({
  table,
  layouts,
}: {
  table: Table;
  layouts: readonly SeatLayout[];
}): ReactNode {
  const serves = roundOf(table.match)?.serves ?? [];
  return table.participants.map(({ hem, controller }, seat) => {
    const { mat } = layouts[seat];
    const { glove, controller: cloth } = table.botHands[seat];
    const serve = serves.find((one) => one.seat === seat);
    return (
      <SeatView key={hem} table={table} seat={seat} layout={layouts[seat]} repeatsOrder>
        <div className={css.mat} style={placedAt(mat.rect)}>
          {isOnOffer(table, seat) && <SeatOffer table={table} seat={seat} />}
          <ShowMeButton table={table} seat={seat} />
        </div>
        {serve && <SeatToken table={table} serve={serve} frame={mat} />}
        <InScene>
          {controller.kind === 'bot' && table.mayFold[seat] && (
            <Glove glove={glove} animation={cloth.animation} frame={mat} hem={hem} />
          )}
        </InScene>
      </SeatView>
    );
  });
}

/** Only where people have devices of their own. */
function SeatOffer({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  if (!useApp().stack.isMultiplayer) return null;
  return (
    <TargetContext value={{ type: 'takeSeat', seat }}>
      <Button
        icon={Armchair}
        className={css.offer}
        onPress={({ device }) => table.send({ type: 'handOver', seat, controller: person(device) })}
      >
        {t('seat.offer')}
      </Button>
    </TargetContext>
  );
}

/** There at the check, for a person who was in the round. */
function ShowMeButton({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const app = useApp();
  const { match, participants } = table;
  const card = cardOnShow(table, seat);
  if (!card || !verdictOf(match, seat) || !isPerson(participants[seat])) return null;
  const played = { card, participants, seat, menu: match.menu, hand: match.players[seat].hand };
  return (
    <Button
      icon={Eye}
      className={css.offer}
      onPress={({ device }) => openReview(app, played, device)}
    >
      {t('review.heading')}
    </Button>
  );
}
