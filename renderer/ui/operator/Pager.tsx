import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../widgets/Button.tsx';
import css from './Panel.module.css';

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
