import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Mouse, useDevices } from '../../store/devices.ts';
import { seatOf } from '../../store/guests.ts';
import { useLobby } from '../../store/lobby.ts';
import { Swatch } from '../widgets/Swatch.tsx';
import css from './MiceTable.module.css';
import { type Activity, NO_ACTIVITY, useMouseActivity } from './useMouseActivity.ts';

const COLUMNS = ['mouse', 'buttons', 'clicks', 'x', 'y', 'wheel'] as const;
const BUTTONS = ['left', 'middle', 'right'] as const;

/** How many mice are seen, or why none can be. */
export function useMiceNote(): string {
  const { t } = useTranslation();
  const { mice, trouble } = useDevices();
  if (trouble) return t(`mice.troubles.${trouble}`);
  return mice.length === 0 ? t('mice.none') : t('mice.seen', { count: mice.length });
}

/** A row for each mouse, with all that it has done since this was shown. */
export function MiceTable(): ReactNode {
  const { t } = useTranslation();
  const mice = useDevices((devices) => devices.mice);
  const activities = useMouseActivity();
  if (mice.length === 0) return null;
  return (
    <table className={css.mice}>
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column}>{t(`mice.columns.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {mice.map((mouse) => (
          <MouseRow
            key={mouse.device}
            mouse={mouse}
            activity={activities.get(mouse.device) ?? NO_ACTIVITY}
          />
        ))}
      </tbody>
    </table>
  );
}

function MouseRow({ mouse, activity }: { mouse: Mouse; activity: Activity }): ReactNode {
  const seat = useLobby(({ seats }) => seatOf(seats, mouse.device));
  return (
    <tr>
      <th>
        <div className={css.name}>
          {seat !== null && <Swatch hem={seat} />}
          <bdi>{mouse.name}</bdi>
        </div>
      </th>
      <td>
        {BUTTONS.map((button) => (
          <span
            key={button}
            className={css.button}
            data-down={activity.held.includes(button) || undefined}
          />
        ))}
      </td>
      <td>{activity.clicks}</td>
      <td>{Math.round(activity.x)}</td>
      <td>{Math.round(activity.y)}</td>
      <td>{Math.round(activity.wheel)}</td>
    </tr>
  );
}
