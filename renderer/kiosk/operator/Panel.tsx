import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Button } from '../../widgets/Button.tsx';
import { IsCoveredContext, Sheet } from '../../widgets/Sheet.tsx';
import { useKeys, useOperator } from './hooks.ts';
import css from './Panel.module.css';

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
  const { error } = useStore(useOperator().state);
  const isCovered = use(IsCoveredContext);
  useKeys(({ key }) => key === 'Escape' && !isCovered && onBack?.());
  return (
    <Sheet heading={heading} note={note}>
      <div className={css.panel}>
        {children}
        {buttons && <footer>{buttons}</footer>}
        {error && (
          <p role="alert" className={css.trouble}>
            {t('operator.trouble', { cause: error })}
          </p>
        )}
      </div>
    </Sheet>
  );
}

interface ConfirmationProps {
  readonly of: 'clearToday' | 'clearAllTime' | 'remove' | 'quit';
  /** What the question is about, if its words name that. */
  readonly subject?: string;
  readonly onYes: () => void;
}

export function Confirmation({ of, subject, onYes }: ConfirmationProps): ReactNode {
  const { t } = useTranslation();
  const { endTask } = useOperator();
  const confirm = (): void => {
    endTask();
    onYes();
  };
  return (
    <Panel
      heading={t(`operator.confirm.${of}.heading`, { subject })}
      note={t(`operator.confirm.${of}.note`)}
      onBack={endTask}
      buttons={
        <>
          <Button isMain onPress={endTask}>
            {t('operator.cancel')}
          </Button>
          <Button tone="gold" onPress={confirm}>
            {t(`operator.confirm.${of}.yes`)}
          </Button>
        </>
      }
    />
  );
}

/** Long lists are leafed through, as nothing in the game scrolls. One page needs no pager. */
export function usePages<Item>(
  items: readonly Item[],
  perPage: number,
  firstShown: 'first' | 'last' = 'first',
): { shown: readonly Item[]; pager: ReactNode } {
  const [wanted, turnTo] = useState(firstShown === 'first' ? 0 : Infinity);
  const pages = Math.max(1, Math.ceil(items.length / perPage));
  const page = Math.min(wanted, pages - 1);
  return {
    shown: items.slice(page * perPage, (page + 1) * perPage),
    pager: pages > 1 && <Pager page={page} pages={pages} onTurn={turnTo} />,
  };
}

function Pager(props: { page: number; pages: number; onTurn: (page: number) => void }): ReactNode {
  const { page, pages, onTurn } = props;
  const { t } = useTranslation();
  return (
    <div className={css.pager}>
      <Button
        icon={ChevronLeft}
        label={t('operator.pager.previous')}
        isDisabled={page === 0}
        onPress={() => onTurn(page - 1)}
      />
      {t('operator.pager.place', { page: page + 1, pages })}
      <Button
        icon={ChevronRight}
        label={t('operator.pager.next')}
        isDisabled={page === pages - 1}
        onPress={() => onTurn(page + 1)}
      />
    </div>
  );
}
