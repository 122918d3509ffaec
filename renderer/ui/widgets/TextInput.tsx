import { type ReactNode, useRef } from 'react';
import { Input, TextField } from 'react-aria-components';
import { controlRef } from './controlRef.ts';
import css from './fields.module.css';

interface TextInputProps {
  readonly label: string;
  readonly placeholder: string;
  readonly maxLength: number;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function TextInput({ label, placeholder, ...field }: TextInputProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const onPress = (): void => {
    input.current?.focus();
    input.current?.select();
  };
  return (
    <TextField {...field} ref={controlRef({ onPress })} aria-label={label} className={css.text}>
      <Input
        ref={input}
        placeholder={placeholder}
        dir="auto"
        autoComplete="off"
        spellCheck={false}
      />
    </TextField>
  );
}
