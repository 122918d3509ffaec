import { Sparkles } from 'lucide-react';
import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { Dialog, Heading, Modal } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Preferences } from '../../../engine/formats/preferences.ts';
import { type Activity, BARE_TABLE } from '../../app/activity.ts';
import { useApp } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import { NonDismissibleDialog } from '../../app/dialogs/dialog.tsx';
import { ANY_DEVICE } from '../../input/policy.ts';
import type { KioskSettings, Unlocking } from '../../platform/shell.ts';
import type { Stop } from '../../platform/store.ts';
import { useSecondsUntil } from '../../widgets/useCountdown.ts';
import { FaultLine } from '../Faults.tsx';
import type { KioskData } from '../kioskData.ts';
import { OperatorContext, useOperator } from './hooks.ts';
import { OperatorMenu, type Page } from './OperatorMenu.tsx';
import { FirstPinDialog, UnlockDialog } from './pin/pinDialogs.tsx';
import css from './Wiping.module.css';

/** The main process locks five minutes after the last call. */
const KEEP_ALIVE_MS = 20_000;

export interface OperatorState {
  readonly screen: 'firstPin' | 'pin' | 'menu' | 'wiping';
  readonly page: Page;
  /** Why the last thing that the operator asked for was not done. */
  readonly error: string | null;
}

/** Setting the first PIN, and all that lies behind the hidden gesture. */
export class Operator implements Activity {
  readonly state: StoreApi<OperatorState>;
  readonly view = BARE_TABLE;
  readonly input = ANY_DEVICE;
  readonly suspendsIdleWatch = true;
  readonly Screen = (): ReactNode => (
    <OperatorContext value={this}>
      <OperatorScreen />
    </OperatorContext>
  );
  private readonly stopWatching: Stop;
  private lastKeepAliveAt = -Infinity;

  constructor(
    private readonly app: App,
    readonly data: KioskData,
    /** The kiosk's own, and not those of a visit that lies beneath. */
    readonly preferences: StoreApi<Preferences>,
  ) {
    const screen = data.state.getState().needsPin ? 'firstPin' : 'pin';
    this.state = createStore<OperatorState>(() => ({ screen, page: 'cafe', error: null }));
    this.stopWatching = data.state.subscribe(({ needsPin, isUnlocked }) => {
      const { screen } = this.state.getState();
      if ((screen === 'firstPin' && !needsPin) || (screen === 'menu' && !isUnlocked)) this.close();
    });
  }

  async tryPin(pin: string): Promise<Unlocking> {
    const { shell, faults } = this.data;
    const unlocking = await shell.call('unlockKiosk', pin);
    if (unlocking.status !== 'unlocked') return unlocking;
    const hasFaults = faults.getState().length > 0;
    // The pad may have been closed while the PIN was being checked.
    if (this.app.stack.top !== this) this.lock();
    else this.state.setState({ screen: 'menu', page: hasFaults ? 'file' : 'cafe' });
    return unlocking;
  }

  /** It locks at once, since whoever wipes may well walk away afterwards. */
  startWiping(): void {
    this.state.setState({ screen: 'wiping' });
    this.lock();
  }

  showPage(page: Page): void {
    this.state.setState({ page, error: null });
  }

  /** Opens a dialog in place of the menu. */
  startTask(Task: ComponentType): void {
    const { stack } = this.app;
    const render = (): ReactNode => (
      <OperatorContext value={this}>
        <Task />
      </OperatorContext>
    );
    this.state.setState({ error: null });
    stack.open(new NonDismissibleDialog(stack, render, null));
  }

  readonly endTask = (): void => {
    this.state.setState({ error: null });
    this.app.stack.returnTo(this);
  };

  readonly changeSettings = (changes: Partial<KioskSettings>): Promise<void> =>
    this.attempt(() => this.data.shell.call('changeKioskSettings', changes));

  /** Whatever goes wrong is told to the operator. */
  readonly attempt = async (work: () => Promise<unknown>): Promise<void> => {
    this.state.setState({ error: null });
    try {
      await work();
    } catch (error) {
      const { message } = error as Error;
      // Electron puts the channel's name before what the main process threw.
      this.state.setState({ error: message.replace(/^Error invoking .*?: (Error: )?/, '') });
    }
  };

  readonly stayUnlocked = (): void => {
    const now = this.app.clock.now();
    if (now - this.lastKeepAliveAt < KEEP_ALIVE_MS) return;
    this.lastKeepAliveAt = now;
    // It is refused only if the kiosk has just locked, which closes the menu.
    this.data.shell.call('stayUnlocked').catch(() => {});
  };

  readonly close = (): void => this.app.stack.leave(this);

  /** Each panel handles Esc by itself, and the pad's Start that opened this may still be down. */
  back(): void {}

  pause(): void {}

  dispose(): void {
    this.stopWatching();
    this.lock();
  }

  private lock(): void {
    void this.data.shell.call('lockKiosk');
  }
}

function OperatorScreen(): ReactNode {
  const { state, data } = useOperator();
  const { screen } = useStore(state);
  if (screen === 'menu') return <OperatorMenu />;
  if (screen === 'wiping') return <Wiping />;
  return (
    <>
      <FaultLine data={data} />
      {screen === 'firstPin' ? <FirstPinDialog /> : <UnlockDialog />}
    </>
  );
}

const WIPING_SECONDS = 30;

/** It covers everything and has no control, so there is nothing that a cloth could press. */
function Wiping(): ReactNode {
  const { t } = useTranslation();
  const { clock } = useApp();
  const { close } = useOperator();
  const [endsAt] = useState(() => clock.now() + 1000 * WIPING_SECONDS);
  const seconds = useSecondsUntil(clock, endsAt);
  useEffect(() => {
    if (seconds === 0) close();
  }, [close, seconds]);
  return (
    <Modal isOpen isKeyboardDismissDisabled>
      <Dialog className={css.wiping}>
        <Sparkles size="5rem" aria-hidden />
        <Heading slot="title">{t('operator.wiping.heading')}</Heading>
        <p>{t('operator.wiping.note')}</p>
        <strong role="timer">{seconds}</strong>
      </Dialog>
    </Modal>
  );
}
