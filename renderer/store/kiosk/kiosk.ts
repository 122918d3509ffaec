import { create } from 'zustand';
import { type KioskState, kioskShell } from '../../platform/kiosk.ts';

/** The main process's view of the kiosk. Nothing reads it before `loadKiosk` is done. */
export const useKiosk = create<KioskState>(() => ({}) as KioskState);

export async function loadKiosk(): Promise<void> {
  const { call, listenToKiosk } = kioskShell();
  listenToKiosk((state) => useKiosk.setState(state));
  useKiosk.setState(await call('readKiosk'));
}
