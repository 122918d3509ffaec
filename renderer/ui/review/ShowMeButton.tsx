import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { verdictOf } from '../../../engine/match/match.ts';
import { cardOnShow } from '../../store/game.ts';
import { openReview } from '../../store/practice/practice.ts';
import type { SeatProps } from '../seat/seatProps.ts';
import { Button } from '../widgets/Button.tsx';

/** There at the check, for a person who was in the round. */
export function ShowMeButton(props: SeatProps & { className: string }): ReactNode {
  const { table, seat, className } = props;
  const { t } = useTranslation();
  const { match, guests } = table;
  const [card, guest] = [cardOnShow(table), guests[seat]];
  if (!card || !verdictOf(match, seat) || guest.kind !== 'person') return null;
  const played = { card, guest, menu: match.menu, hand: match.players[seat].hand };
  return (
    <Button icon={Eye} className={className} onPress={({ device }) => openReview(played, device)}>
      {t('review.heading')}
    </Button>
  );
}
