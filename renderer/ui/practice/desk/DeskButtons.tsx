import {
  ConciergeBell,
  Expand,
  FlipHorizontal2,
  Lightbulb,
  type LucideIcon,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { turnOver } from '../../../../engine/cloth/move.ts';
import type { Hint } from '../../../../engine/puzzle/hints.ts';
import type { PlayerAction } from '../../../input/place.ts';
import type { Desk } from '../../../store/practice/desk.ts';
import { ButtonColumn } from '../../seat/SeatButtons.tsx';
import { Button } from '../../widgets/Button.tsx';
import css from './Desk.module.css';

interface DeskButtonsProps {
  readonly desk: Desk;
  readonly hint: Hint | null;
  /** A further small button. */
  readonly children?: ReactNode;
}

/** A seat's buttons, of which the one that a hint names stands out. */
export function DeskButtons({ desk, hint, children }: DeskButtonsProps): ReactNode {
  const { t } = useTranslation();
  const { cloth, history } = desk.hand.getState();
  const does = (name: Exclude<Hint['type'], 'fold'>, icon: LucideIcon, action: PlayerAction) => ({
    icon,
    className: hint?.type === name ? css.hinted : undefined,
    isDisabled: !desk.mayFold() || (history.length === 0 && name !== 'turnOver'),
    onPress: ({ at }: { at: number }) => desk.act(action, at),
    children: t(`seat.${name}`),
  });
  const hasMoreToShow = hint?.type === 'fold' && desk.hintLevel === 'crease';

  return (
    <ButtonColumn
      main={<Button tone="green" isInstant {...does('serve', ConciergeBell, { type: 'serve' })} />}
    >
      <Button {...does('undo', Undo2, { type: 'undo' })} />
      <Button {...does('flatten', Expand, { type: 'flatten' })} />
      <Button {...does('turnOver', FlipHorizontal2, { type: 'move', move: turnOver(cloth) })} />
      {desk.offersHints && (
        <Button tone="gold" icon={Lightbulb} onPress={() => desk.askForHint()}>
          {t(hasMoreToShow ? 'hint.more' : 'hint.ask')}
        </Button>
      )}
      {children}
    </ButtonColumn>
  );
}
