import { EventEmitter } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { KioskSettings, KioskState, Unlocking } from './contract.ts';
import { hashPin } from './pin.ts';
import { PinGuard } from './pinGuard.ts';
import { DEFAULT_SETTINGS } from './settings.ts';

const UNLOCKED_MS = 5 * 60_000;

export class Kiosk extends EventEmitter<{ change: [KioskState] }> {
  state: KioskState;
  private pin: string | null;
  private readonly guard = new PinGuard(0, () => {});
  private relocking?: NodeJS.Timeout;

  constructor(folder: string, { setsPin = false } = {}) {
    super();
    const file = path.join(folder, 'kiosk.json');
    const {
      version: _,
      pin = null,
      ...settings
    } = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
    this.pin = pin;
    this.state = {
      needsPin: setsPin || !pin,
      isUnlocked: false,
      isWithinHours: true,
      settings: { ...DEFAULT_SETTINGS, ...settings },
      mistakes: [],
      settingsFile: file,
    };
  }

  /** Throws unless the operator has unlocked the kiosk. */
  requireOperator(): void {
    if (!this.state.isUnlocked) throw new Error('The kiosk is locked');
    this.relocking?.refresh();
  }

  /** Saves the changes and tells the window. */
  changeSettings(changes: Partial<KioskSettings>): void {
    this.update({ settings: { ...this.state.settings, ...changes } });
    const saved = { version: 1, ...this.state.settings, pin: this.pin };
    writeFileSync(this.state.settingsFile, JSON.stringify(saved));
  }

  async setPin(pin: string): Promise<void> {
    if (!this.state.needsPin) this.requireOperator();
    this.pin = await hashPin(pin);
    this.changeSettings({});
    this.update({ needsPin: false });
  }

  async unlock(pin: string): Promise<Unlocking> {
    if (!this.pin) return { status: 'noPin' };
    const unlocking = await this.guard.check(pin, this.pin);
    if (unlocking.status !== 'unlocked') return unlocking;
    clearTimeout(this.relocking);
    this.relocking = setTimeout(() => this.lock(), UNLOCKED_MS);
    this.update({ isUnlocked: true });
    return unlocking;
  }

  lock(): void {
    this.update({ isUnlocked: false });
  }

  private update(changes: Partial<KioskState>): void {
    this.state = { ...this.state, ...changes };
    this.emit('change', this.state);
  }
}
