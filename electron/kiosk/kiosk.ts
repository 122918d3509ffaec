import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { log } from '../log/log.ts';
import type { KioskSettings, KioskState, Mistake, Unlocking } from './contract.ts';
import { KioskFile } from './file/kioskFile.ts';
import { isWithinHours } from './hours.ts';
import { LockRecord } from './lockRecord.ts';
import { inEnglish, mistake } from './mistake.ts';
import { hashPin } from './pin.ts';
import { PinGuard } from './pinGuard.ts';

const UNLOCKED_MS = 5 * 60_000;
/** The clock is looked at, not counted down to, because it may be set and the machine may sleep. */
const CLOCK_MS = 1000;

/** The kiosk's settings, PIN and hours. It knows nothing of Electron. */
export class Kiosk extends EventEmitter<{ change: [KioskState] }> {
  state: KioskState;
  private readonly file: KioskFile;
  private readonly guard: PinGuard;
  private needsPin: boolean;
  private loginMistake: Mistake | null = null;
  /** Runs while the kiosk is unlocked. */
  private relocking: NodeJS.Timeout | null = null;
  private timesLocked = 0;

  constructor(folder: string, { setsPin = false } = {}) {
    super();
    const record = new LockRecord(folder);
    this.file = new KioskFile(folder);
    this.guard = new PinGuard(record.wrongTries, (wrongTries) => record.save(wrongTries));
    const isNew = !record.hasOpened && !this.file.values.pin && !this.file.wasBroken;
    this.needsPin = setsPin || isNew;
    if (!this.needsPin && !record.hasOpened) record.save(0);

    this.state = this.presentState();
    logMistakes(this.state.mistakes);
    setInterval(() => this.publish(), CLOCK_MS).unref();
  }

  /** Throws unless the operator has unlocked the kiosk, which then stays so a while longer. */
  requireOperator(): void {
    if (!this.relocking) throw new Error('The kiosk is locked');
    this.relocking.refresh();
  }

  /** Saves the changes and tells the window. */
  changeSettings(changes: Partial<KioskSettings>): void {
    this.file.change(changes);
    this.publish();
  }

  async setPin(pin: string): Promise<void> {
    this.requireOwner();
    const hash = await hashPin(pin);
    // Another call may have opened the kiosk meanwhile.
    this.requireOwner();
    this.file.change({ pin: hash });
    this.guard.forgive();
    this.needsPin = false;
    log.info('The PIN was set');
    this.publish();
  }

  async unlock(pin: string): Promise<Unlocking> {
    const hash = this.file.values.pin;
    if (!hash) return { status: 'noPin' };
    const { timesLocked } = this;
    const unlocking = await this.guard.check(pin, hash);
    if (unlocking.status === 'wrong') log.info('A wrong PIN was tried');
    if (unlocking.status !== 'unlocked') return unlocking;
    // The page that asked may have crashed meanwhile, and the next one is a visitor's.
    if (this.timesLocked !== timesLocked) return { status: 'tooSoon', waitMs: 0 };

    this.relocking ??= setTimeout(() => this.lock(), UNLOCKED_MS);
    this.relocking.refresh();
    this.publish();
    return unlocking;
  }

  lock(): void {
    if (this.relocking) clearTimeout(this.relocking);
    this.relocking = null;
    this.timesLocked++;
    this.publish();
  }

  /** Null once starting at login is as the settings say. */
  reportLogin(fault: Mistake | null): void {
    this.loginMistake = fault;
    this.publish();
  }

  /** Before the kiosk opens, whoever is at the machine is its owner. */
  requireOwner(): void {
    if (!this.needsPin) this.requireOperator();
  }

  private presentState(): KioskState {
    const { pin, ...settings } = this.file.values;
    const pinMistake = pin || this.needsPin ? null : mistake('noPin');
    return {
      needsPin: this.needsPin,
      isUnlocked: this.relocking !== null,
      isWithinHours: isWithinHours(settings.openingHours, new Date()),
      settings,
      mistakes: [...this.file.mistakes, pinMistake, this.loginMistake].filter(
        (each) => each !== null,
      ),
      settingsFile: this.file.path,
    };
  }

  private publish(): void {
    const state = this.presentState();
    if (isDeepStrictEqual(state, this.state)) return;
    logMistakes(state.mistakes, this.state.mistakes);
    this.state = state;
    this.emit('change', state);
  }
}

/** Also for an owner who is locked out by one, and so cannot see the menu. */
function logMistakes(mistakes: readonly Mistake[], logged: readonly Mistake[] = []): void {
  const known = logged.map(inEnglish);
  for (const line of mistakes.map(inEnglish))
    if (!known.includes(line)) log.warn(`Kiosk settings: ${line}`);
}
