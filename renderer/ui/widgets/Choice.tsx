import type { ReactNode } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { useControl } from './control.tsx';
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
  return (
    <ToggleButtonGroup
      aria-label={props.label}
      selectedKeys={[props.value]}
      disallowEmptySelection
      className={css.choice}
    >
      {props.options.map((option) => (
        <Option key={option} option={option} {...props} />
      ))}
    </ToggleButtonGroup>
  );
}

function Option<Value extends string>(props: ChoiceProps<Value> & { option: Value }): ReactNode {
  const { option, nameOf, value, onChange, disabledOption } = props;
  const control = useControl<HTMLButtonElement>({
    onPress: () => option !== value && onChange(option),
  });
  return (
    <ToggleButton {...control} id={option} isDisabled={option === disabledOption}>
      {nameOf(option)}
    </ToggleButton>
  );
}
