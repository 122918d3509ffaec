import type { ReactNode } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { controlRef } from './controlRef.ts';
import css from './fields.module.css';

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly nameOf: (option: Value) => string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly disabledOption?: Value;
}

/** One of a few, all in sight. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, options, nameOf, value, onChange, disabledOption } = props;
  return (
    <ToggleButtonGroup
      aria-label={label}
      selectedKeys={[value]}
      disallowEmptySelection
      className={css.choice}
    >
      {options.map((option) => {
        const onPress = (): void => {
          if (option !== value) onChange(option);
        };
        return (
          <ToggleButton
            key={option}
            id={option}
            ref={controlRef({ onPress })}
            onPress={onPress}
            isDisabled={option === disabledOption}
          >
            {nameOf(option)}
          </ToggleButton>
        );
      })}
    </ToggleButtonGroup>
  );
}
