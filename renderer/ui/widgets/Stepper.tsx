import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Group } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import css from './fields.module.css';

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
