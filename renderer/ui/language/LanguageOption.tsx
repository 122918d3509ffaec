import type { ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';
import type { Control } from '../../input/controls.ts';
import { useControl } from '../widgets/control.tsx';
import css from './language.module.css';

interface LanguageOptionProps extends Omit<Control, 'accepts'> {
  readonly isChosen: boolean;
  readonly children: ReactNode;
}

export function LanguageOption({ isChosen, children, ...control }: LanguageOptionProps): ReactNode {
  return (
    <ToggleButton
      {...useControl<HTMLButtonElement>(control)}
      isSelected={isChosen}
      data-main={isChosen || undefined}
      className={css.option}
    >
      {children}
    </ToggleButton>
  );
}
