import type { ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';
import { useControl } from '../../widgets/control.tsx';
import panel from '../Panel.module.css';
import css from './chooser.module.css';

interface TileProps {
  readonly name: string;
  readonly isSelected: boolean;
  readonly onPress: () => void;
  /** Its picture. */
  readonly children: ReactNode;
}

export function Tile({ name, isSelected, onPress, children }: TileProps): ReactNode {
  return (
    <ToggleButton {...useControl({ onPress })} isSelected={isSelected} className={css.tile}>
      {children}
      <bdi className={panel.oneLine}>{name}</bdi>
    </ToggleButton>
  );
}
