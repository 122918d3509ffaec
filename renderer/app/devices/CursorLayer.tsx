import { Gamepad2, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { type Device, kindOf } from '../../input/device.ts';
import { derive } from '../../platform/store.ts';
import { hemOf } from '../../widgets/styles.ts';
import { useApp } from '../context.ts';
import css from './CursorLayer.module.css';

/** A cursor for each mouse and pad, above everything else. */
export function CursorLayer(): ReactNode {
  const { state } = useApp().devices;
  const mice = useStore(state, (devices) => devices.mice);
  const pads = useStore(state, (devices) => devices.pads);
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
  const { view, devices, stack } = useApp();
  const [driver] = useState(() =>
    derive((get) => {
      const store = get(stack.activities).at(-1)?.input.driver;
      return store ? get(store) : null;
    }),
  );
  const isLockedOut = (useStore(driver) ?? device) !== device;
  const own = useStore(view, ({ mats }) =>
    mats.find(({ cloth }) => cloth?.participant.controller.device === device),
  );
  const hem = own?.cloth?.hem;
  const Unseated = kindOf(device) === 'pad' ? Gamepad2 : Plus;
  const style =
    hem === undefined ? {} : { ...hemOf(hem), rotate: `${90 * (own?.frame.facing.turns ?? 0)}deg` };
  return (
    <div
      ref={(element) => (element ? devices.cursors.attach(device, element) : undefined)}
      className={css.cursor}
      style={style}
      data-locked-out={isLockedOut || undefined}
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
