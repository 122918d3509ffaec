import type { TFunction } from 'i18next';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { ProblemText } from '../app/Notices.tsx';
import type { StorageProblem } from '../app/saved/savedFile.ts';
import type { Mistake, Refusal } from '../platform/shell.ts';
import css from './Faults.module.css';
import type { KioskProps } from './kioskData.ts';

/** A mistake in the settings file, a picture that cannot be used, trouble with the disk, or a sentence. */
export type Fault = string | Mistake | Refusal | StorageProblem;

export function FaultList({ faults }: { faults: readonly Fault[] }): ReactNode {
  return (
    <div role="alert" className={css.list}>
      <ul>
        {faults.map((fault) => (
          <li key={JSON.stringify(fault)}>
            <TriangleAlert size="1.2em" strokeWidth={2.6} aria-hidden />
            <p>
              <FaultText fault={fault} />
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** On the public screen too, since a broken file may leave no PIN to get in with. */
export function FaultLine({ data }: KioskProps): ReactNode {
  const { t } = useTranslation();
  const [first, ...others] = useStore(data.faults);
  if (!first) return null;
  return (
    <p role="note" className={css.line}>
      {t(
        typeof first === 'object' && 'data' in first
          ? 'operator.faults.ofDisk'
          : 'operator.faults.forStaff',
      )}{' '}
      <FaultText fault={first} />
      {others.length > 0 && ` ${t('operator.faults.more', { count: others.length })}`}
    </p>
  );
}

function FaultText({ fault }: { fault: Fault }): ReactNode {
  const { t } = useTranslation();
  if (typeof fault === 'string') return fault;
  if ('code' in fault) return worded(t, fault);
  if ('data' in fault) return <ProblemText {...fault} />;
  return (
    <>
      <bdi className={css.file}>{fault.file}</bdi>{' '}
      {t(`operator.flaws.${fault.flaw}`, { limit: fault.limit })}
    </>
  );
}

function worded(t: TFunction, { code, values }: Mistake): string {
  const words = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? worded(t, value) : value,
  ]);
  return t(`mistakes.${code}`, { replace: Object.fromEntries(words) });
}
