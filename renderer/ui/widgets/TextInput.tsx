import { type ReactNode, useRef } from 'react';
import { Input, TextField } from 'react-aria-components';
import { useControl } from './control.tsx';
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
