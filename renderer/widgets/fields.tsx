import { Check, Minus, Plus } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Group, Input, TextField, ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import { useControl } from './control.tsx';
import css from './fields.module.css';
import rowCss from './Row.module.css';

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

interface StepperProps {
  /** What is counted, in the plural. */
  readonly what: string;
  /** The values on offer, rising. */
  readonly steps: readonly number[];
  readonly value: number;
  readonly text?: string;
  readonly onChange: (value: number) => void;
}

export function Stepper({ what, steps, value, text, onChange }: StepperProps): ReactNode {
  const { t } = useTranslation();
  const fewer = steps.findLast((step) => step < value);
  const more = steps.find((step) => step > value);
  return (
    <Group aria-label={what} className={css.stepper}>
      <Button
        icon={Minus}
        label={t('menu.fewer', { what })}
        isDisabled={fewer === undefined}
        onPress={() => onChange(fewer ?? value)}
      />
      <output>{text ?? value}</output>
      <Button
        icon={Plus}
        label={t('menu.more', { what })}
        isDisabled={more === undefined}
        onPress={() => onChange(more ?? value)}
      />
    </Group>
  );
}

interface TextInputProps {
  readonly label: string;
  readonly placeholder: string;
  readonly maxLength: number;
  readonly inputMode?: 'numeric';
  readonly isDisabled?: boolean;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function TextInput({ label, placeholder, ...field }: TextInputProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const onPress = (): void => {
    input.current?.focus();
    input.current?.select();
  };
  const { ref } = useControl<HTMLDivElement>({ onPress });
  return (
    <TextField {...field} ref={ref} aria-label={label} className={css.text}>
      <Input
        ref={input}
        placeholder={placeholder}
        dir={field.value ? 'auto' : undefined}
        autoComplete="off"
        spellCheck={false}
      />
    </TextField>
  );
}

interface RowProps {
  readonly label: string;
  readonly note?: string;
  /** Its controls go under its name where they do not fit beside it. */
  readonly mayWrap?: boolean;
  readonly children?: ReactNode;
}

/** One setting: its name and a word about it, then its controls. */
export function Row({ label, note, mayWrap, children }: RowProps): ReactNode {
  return (
    <div className={rowCss.row} data-wraps={mayWrap}>
      <p>
        {label}
        {note && <small>{note}</small>}
      </p>
      {children}
    </div>
  );
}

/** A setting that is on or off. `children` stand before its switch. */
export function ToggleRow({ note, children, ...toggle }: RowProps & ToggleProps): ReactNode {
  return (
    <Row label={toggle.label} note={note}>
      {children}
      <Toggle {...toggle} />
    </Row>
  );
}

/** A setting that is one of a few. `children` stand before those. */
export function ChoiceRow<Value extends string>(props: RowProps & ChoiceProps<Value>): ReactNode {
  const { note, mayWrap, children, ...choice } = props;
  return (
    <Row label={choice.label} note={note} mayWrap={mayWrap}>
      {children}
      <Choice {...choice} />
    </Row>
  );
}
