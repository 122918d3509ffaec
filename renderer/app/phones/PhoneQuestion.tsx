import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Button } from '../../widgets/Button.tsx';
import { useApp } from '../context.ts';
import css from './Phones.module.css';
import { isAsking } from './phoneTable.ts';

/** At a kiosk, asks whoever is at the screen about a phone. It waits while a match or a dialog is on. */
export function PhoneQuestion(): ReactNode {
  const { t } = useTranslation();
  const { phones, stack, view } = useApp();
  const asking = useStore(phones.state, (state) =>
    state.phones.find((one) => isAsking(one) && one.lostAt === null),
  );
  const isTableOnTop = useStore(stack.activities, (all) => all.at(-1)?.phones !== undefined);
  const isInMatch = useStore(view, ({ isInPlay }) => isInPlay !== undefined);
  if (!asking || !isTableOnTop || isInMatch) return null;
  return (
    <div className={css.question}>
      <p role="alert">{t('phones.asks', { name: asking.name })}</p>
      <Button tone="green" icon={Check} onPress={() => phones.admit(asking.token)}>
        {t('phones.admit')}
      </Button>
      <Button icon={X} onPress={() => phones.remove(asking.token)}>
        {t('phones.refuse')}
      </Button>
    </div>
  );
}
