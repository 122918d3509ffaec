import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOperator } from '../../store/kiosk/operator.ts';
import { Sheet } from '../widgets/Sheet.tsx';
import css from './Panel.module.css';
import { useKeys } from './useKeys.ts';

interface PanelProps {
  readonly heading: string;
  readonly note?: string;
  /** What Esc does. */
  readonly onBack?: () => void;
  readonly buttons?: ReactNode;
  readonly children?: ReactNode;
}

/** Each of the operator's dialogs is one of these. */
export function Panel({ heading, note, onBack, buttons, children }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const trouble = useOperator((operator) => operator.trouble);
  useKeys(({ key, isComposing }) => key === 'Escape' && !isComposing && onBack?.());
  return (
    <Sheet heading={heading} note={note}>
      <div className={css.panel}>
        {children}
        {buttons && <footer>{buttons}</footer>}
        {trouble && (
          <p role="alert" className={css.trouble}>
            {t('operator.trouble', { cause: trouble })}
          </p>
        )}
      </div>
    </Sheet>
  );
}
