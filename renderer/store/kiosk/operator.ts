import { create } from 'zustand';
import { type KioskSettings, kioskShell, type Unlocking } from '../../platform/kiosk.ts';
import { useCafe } from './cafe.ts';
import { useKiosk } from './kiosk.ts';

export const PAGES = ['cafe', 'game', 'screen', 'hours', 'mice', 'plays', 'file'] as const;
export type Page = (typeof PAGES)[number];

/** What takes a dialog of its own, in place of the menu. */
export type Task = 'name' | 'logo' | 'dishes' | 'pin' | 'clearToday' | 'clearAllTime' | 'quit';

interface OperatorState {
  /** Null while visitors have the kiosk. */
  readonly screen: 'pin' | 'menu' | 'wiping' | null;
  readonly page: Page;
  readonly task: Task | null;
  /** Why the last thing that the operator asked for was not done. */
  readonly trouble: string | null;
}

const CLOSED: OperatorState = { screen: null, page: 'cafe', task: null, trouble: null };
/** The main process locks five minutes after the last call. */
const REASSURE_EVERY_MS = 20_000;

export const useOperator = create<OperatorState>(() => CLOSED);

useKiosk.subscribe(({ isUnlocked }) => {
  if (!isUnlocked && useOperator.getState().screen === 'menu') useOperator.setState(CLOSED);
});

/** What the hidden gesture does. */
export function callOperator(): void {
  if (useOperator.getState().screen === null) useOperator.setState({ screen: 'pin' });
}

export async function tryPin(pin: string): Promise<Unlocking> {
  const unlocking = await kioskShell().call('unlockKiosk', pin);
  if (unlocking.status !== 'unlocked') return unlocking;
  const hasFaults = useKiosk.getState().mistakes.length + useCafe.getState().refusals.length > 0;
  // The pad may have been closed while the PIN was being checked.
  if (useOperator.getState().screen !== 'pin') lock();
  else useOperator.setState({ screen: 'menu', page: hasFaults ? 'file' : 'cafe' });
  return unlocking;
}

export function closeOperator(): void {
  useOperator.setState(CLOSED);
  lock();
}

/** It locks at once, since whoever wipes may well walk away afterwards. */
export function startWiping(): void {
  useOperator.setState({ ...CLOSED, screen: 'wiping' });
  lock();
}

export function showPage(page: Page): void {
  useOperator.setState({ page, trouble: null });
}

export function startTask(task: Task): void {
  useOperator.setState({ task, trouble: null });
}

export function endTask(): void {
  useOperator.setState({ task: null, trouble: null });
}

export function changeSettings(changes: Partial<KioskSettings>): Promise<void> {
  return attempt(() => kioskShell().call('changeKioskSettings', changes));
}

/** Whatever goes wrong is told to the operator. */
export async function attempt(deed: () => Promise<unknown>): Promise<void> {
  useOperator.setState({ trouble: null });
  try {
    await deed();
  } catch (error) {
    const { message } = error as Error;
    // Electron puts the channel's name before what the main process threw.
    useOperator.setState({ trouble: message.replace(/^Error invoking .*?: (Error: )?/, '') });
  }
}

let reassuredAt = -Infinity;

export function stayUnlocked(): void {
  if (performance.now() - reassuredAt < REASSURE_EVERY_MS) return;
  reassuredAt = performance.now();
  // It is refused only if the kiosk has just locked, which closes the menu.
  kioskShell()
    .call('stayUnlocked')
    .catch(() => {});
}

function lock(): void {
  void kioskShell().call('lockKiosk');
}
