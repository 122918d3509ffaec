import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';
import { useControl } from './control.tsx';
import css from './fields.module.css';

interface ToggleProps {
  readonly label: string;
  readonly showsLabel?: boolean;
  readonly isOn: boolean;
  readonly isDisabled?: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Toggle({ label, showsLabel, isOn, isDisabled, onChange }: ToggleProps): ReactNode {
  return (
    <ToggleButton
      {...useControl({ onPress: () => onChange(!isOn) })}
      aria-label={label}
      isSelected={isOn}
      isDisabled={isDisabled}
      className={css.toggle}
    >
      <span className={css.track}>
        <span className={css.knob}>
          {isOn && <Check size="0.85em" strokeWidth={4} aria-hidden />}
        </span>
      </span>
      {showsLabel && label}
    </ToggleButton>
  );
}
