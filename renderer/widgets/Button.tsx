import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import type { Control } from '../input/controls.ts';
import css from './Button.module.css';
import { useControl } from './control.tsx';

interface ButtonProps extends Omit<Control, 'accepts'> {
  /** `bare` has no look of its own, for a thing that is pressed, such as a deck. */
  readonly tone?: 'plain' | 'gold' | 'green' | 'quiet' | 'bare';
  readonly icon?: LucideIcon;
  /** For a button that shows no text. */
  readonly label?: string;
  readonly isDisabled?: boolean;
  /** Keys and pads begin here. A gold button is the main one by itself. */
  readonly isMain?: boolean;
  /** Of a row of places to go, this is the one on show. */
  readonly isCurrent?: boolean;
  readonly className?: string;
  readonly children?: ReactNode;
}

export function Button(props: ButtonProps): ReactNode {
  const { onPress, isInstant, tone = 'plain', icon: Icon, label, className = '', children } = props;
  return (
    <AriaButton
      {...useControl({ onPress, isInstant })}
      isDisabled={props.isDisabled}
      data-main={props.isMain || tone === 'gold' || undefined}
      aria-label={label}
      aria-current={props.isCurrent || undefined}
      className={`${tone === 'bare' ? '' : css[tone]} ${className}`}
    >
      {Icon && <Icon size="1.15em" strokeWidth={2.6} aria-hidden />}
      {children}
    </AriaButton>
  );
}
