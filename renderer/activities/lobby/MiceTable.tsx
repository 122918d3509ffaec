import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { participantsOf } from '../../app/activity.ts';
import { useApp, useDevices } from '../../app/context.ts';
import type { Mouse } from '../../app/devices/devices.ts';
import type { Device } from '../../input/device.ts';
import type { MouseInput } from '../../input/rawMouse.ts';
import type { MouseButton } from '../../platform/shell.ts';
import { seatOf } from '../../seats/participant.ts';
import { Swatch } from '../../widgets/names.tsx';
import css from './MiceTable.module.css';

const COLUMNS = ['mouse', 'buttons', 'clicks', 'x', 'y', 'wheel'] as const;
const BUTTONS = ['left', 'middle', 'right'] as const;

/** How many mice are seen, or why none can be. */
export function useMiceNote(): string {
  const { t } = useTranslation();
  const { mice, miceProblem } = useDevices((state) => state);
  if (miceProblem) return t(`mice.troubles.${miceProblem}`);
  return mice.length === 0 ? t('mice.none') : t('mice.seen', { count: mice.length });
}

/** A row for each mouse, with all that it has done since this was shown. */
export function MiceTable(): ReactNode {
  const { t } = useTranslation();
  const mice = useDevices((devices) => devices.mice);
  const allTotals = useMouseTotals();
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
            totals={allTotals.get(mouse.device) ?? NO_TOTALS}
          />
        ))}
      </tbody>
    </table>
  );
}

function MouseRow({ mouse, totals }: { mouse: Mouse; totals: MouseTotals }): ReactNode {
  const { t } = useTranslation();
  const seat = useStore(useApp().view, (view) => seatOf(participantsOf(view), mouse.device));
  return (
    <tr>
      <th>
        <div className={css.name}>
          {seat !== null && <Swatch hem={seat} />}
          <bdi>{mouse.name || t('devices.systemMouse')}</bdi>
        </div>
      </th>
      <td>
        {BUTTONS.map((button) => (
          <span
            key={button}
            className={css.button}
            data-down={totals.held.includes(button) || undefined}
          />
        ))}
      </td>
      <td>{totals.clicks}</td>
      <td>{Math.round(totals.x)}</td>
      <td>{Math.round(totals.y)}</td>
      <td>{Math.round(totals.wheel)}</td>
    </tr>
  );
}

/** What one mouse has done since the watching began. */
interface MouseTotals {
  readonly x: number;
  readonly y: number;
  readonly wheel: number;
  readonly clicks: number;
  readonly held: readonly MouseButton[];
}

const NO_TOTALS: MouseTotals = { x: 0, y: 0, wheel: 0, clicks: 0, held: [] };

/** Renders at most once a frame, however fast the mice report. */
function useMouseTotals(): ReadonlyMap<Device, MouseTotals> {
  const [shown, setShown] = useState<ReadonlyMap<Device, MouseTotals>>(new Map());
  const { devices, frames } = useApp();
  useEffect(() => {
    const latest = new Map<Device, MouseTotals>();
    const show = (): void => setShown(new Map(latest));
    return devices.listen((event) => {
      if (event.source !== 'mouse') return;
      latest.set(event.device, after(latest.get(event.device) ?? NO_TOTALS, event.input));
      frames.inNextFrame('draw', show);
    });
  }, [devices, frames]);
  return shown;
}

function after(totals: MouseTotals, input: MouseInput): MouseTotals {
  switch (input.type) {
    case 'move':
      return { ...totals, x: totals.x + input.dx, y: totals.y + input.dy };
    case 'wheel':
      return { ...totals, wheel: totals.wheel + input.dy };
    case 'button': {
      const others = totals.held.filter((button) => button !== input.button);
      return input.down
        ? { ...totals, clicks: totals.clicks + 1, held: [...others, input.button] }
        : { ...totals, held: others };
    }
  }
}
