import { Gamepad2, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { type Device, kindOf } from '../../input/device.ts';
import { cursors, useDevices } from '../../store/devices.ts';
import { useSpread } from '../../store/spread.ts';
import { hemOf } from '../styles.ts';
import css from './CursorLayer.module.css';

/** A cursor for each mouse and pad, above everything else. */
export function CursorLayer(): ReactNode {
  const { mice, pads } = useDevices();
  const devices = [...mice.map(({ device }) => device), ...pads];
  return createPortal(
    <div className={css.layer} aria-hidden>
      {devices.map((device) => (
        <Cursor key={device} device={device} />
      ))}
    </div>,
    document.body,
  );
}

/** It bears its seat's number and pattern, so that colour is never the only difference. */
function Cursor({ device }: { device: Device }): ReactNode {
  const own = useSpread(({ mats }) => mats.find(({ cloth }) => cloth?.guest.device === device));
  const hem = own?.cloth?.guest.hem;
  const Unseated = kindOf(device) === 'pad' ? Gamepad2 : Plus;
  const style =
    hem === undefined ? {} : { ...hemOf(hem), rotate: `${90 * (own?.frame.facing.turns ?? 0)}deg` };
  return (
    <div
      ref={(element) => (element ? cursors.attach(device, element) : undefined)}
      className={css.cursor}
      style={style}
      data-cursor={hem === undefined ? 'free' : hem + 1}
    >
      <span className={css.flare} />
      <svg viewBox="0 0 24 24" className={css.arrow} aria-hidden>
        <path d="M2 2l20 8.5-8.5 3L10.5 22z" />
      </svg>
      <span className={css.badge}>
        <b>{hem === undefined ? <Unseated size="1em" strokeWidth={3} /> : hem + 1}</b>
      </span>
    </div>
  );
}
