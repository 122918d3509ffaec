import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import css from './HelpDialog.module.css';

const BUTTON_ROWS = [
  'over',
  'under',
  'half',
  'direction',
  'back',
  'turnOver',
  'serve',
  'hint',
  'leave',
] as const;

export function PointerControls(): ReactNode {
  const { t } = useTranslation();
  const clicks = t('access.help.clicks', { returnObjects: true });
  const tricks = Object.values(t('help.mouse', { returnObjects: true }));
  return <Reference label={t('access.help.pointer')} rows={[clicks, ...tricks]} />;
}

export function ButtonControls(): ReactNode {
  const { t } = useTranslation();
  return (
    <Reference
      label={t('access.help.buttons')}
      columns={[t('access.help.action'), t('access.help.key'), t('access.help.pad')]}
      rows={BUTTON_ROWS.map((row) => t(`access.help.${row}`, { returnObjects: true }))}
    />
  );
}

interface ReferenceProps {
  readonly label: string;
  readonly columns?: readonly string[];
  /** Each is what can be done, and then how. */
  readonly rows: readonly (readonly string[])[];
}

function Reference({ label, columns, rows }: ReferenceProps): ReactNode {
  return (
    <div className={css.reference}>
      <table aria-label={label}>
        {columns && (
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(([deed, ...ways]) => (
            <tr key={deed}>
              <th scope="row">{deed}</th>
              {ways.map((way) => (
                <td key={way}>{way}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
