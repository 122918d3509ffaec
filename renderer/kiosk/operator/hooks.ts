import { type Context, createContext, use, useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import { useApp } from '../../app/context.ts';
import { isForInputMethod } from '../../input/keyboard.ts';
import type { KioskState } from '../../platform/shell.ts';
import { stopAll } from '../../platform/store.ts';
import { listenToUsers } from '../userInput.ts';
import type { Operator } from './Operator.tsx';

export const OperatorContext: Context<Operator | null> = createContext<Operator | null>(null);

export function useOperator(): Operator {
  const operator = use(OperatorContext);
  if (!operator) throw new Error('This must be rendered on the operator’s screen');
  return operator;
}

export function useKiosk(): KioskState {
  return useStore(useOperator().data.state);
}

/** Tells of each press on any device, and when there has been none for a while. */
export function useIdleTimeout(timeoutMs: number, onGone: () => void, onPress?: () => void): void {
  const { clock, devices } = useApp();
  const tellGone = useEffectEvent(onGone);
  const tellPress = useEffectEvent(() => onPress?.());
  useEffect(() => {
    let cancel = clock.after(timeoutMs, tellGone);
    const stop = listenToUsers(devices, ({ type }) => {
      if (type !== 'down') return;
      cancel();
      cancel = clock.after(timeoutMs, tellGone);
      tellPress();
    });
    return () => stopAll([stop, cancel]);
  }, [clock, devices, timeoutMs]);
}

/** Hears each key as it goes down, but not its repeats, nor an input method's keys. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const tell = useEffectEvent(onKey);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!event.repeat && !isForInputMethod(event)) tell(event);
    };
    window.addEventListener('keydown', listener, { capture: true });
    return () => window.removeEventListener('keydown', listener, { capture: true });
  }, []);
}
