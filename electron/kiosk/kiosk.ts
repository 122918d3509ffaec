import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { log } from '../log.ts';
import type { KioskSettings, KioskState, Mistake, Unlocking } from './contract.ts';
import { KioskFile } from './file/kioskFile.ts';
import { inEnglish, mistake } from './mistake.ts';
import { isWithinHours } from './openingHours.ts';
import { hashPin, matchesPin } from './pin.ts';
import { LockFile, PinThrottle } from './pinThrottle.ts';

const UNLOCKED_MS = 5 * 60_000;
/** The opening hours are polled, because the clock may be set and the machine may sleep. */
const CLOCK_MS = 1000;
const RETRY_MS = 15_000;

/** The kiosk's settings, PIN and hours. It knows nothing of Electron. */
export class Kiosk extends EventEmitter<{ change: [KioskState] }> {
  state: KioskState;
  private readonly file: KioskFile;
  private readonly throttle: PinThrottle;
  private needsPin: boolean;
  private autostartMistake: Mistake | null = null;
  /** Runs while the kiosk is unlocked. */
  private relockTimer: NodeJS.Timeout | null = null;
  private timesLocked = 0;

  constructor(folder: string, { setsPin = false } = {}) {
    super();
    const lockFile = new LockFile(folder);
    this.file = new KioskFile(folder);
    this.throttle = new PinThrottle(lockFile.wrongTries, (wrongTries) => lockFile.save(wrongTries));
    const isNew = !lockFile.wasSetUp && !this.file.values.pin && !this.file.hadMistakesAtStart;
    this.needsPin = setsPin || isNew;
    if (!this.needsPin && !lockFile.wasSetUp) lockFile.save(0);

    this.state = this.currentState();
    logMistakes(this.state.mistakes);
    setInterval(() => this.publish(), CLOCK_MS).unref();
    setInterval(() => this.retrySaving(), RETRY_MS).unref();
  }

  /** False while the kiosk waits, in an ordinary window, for its owner to set a PIN. */
  get isSetUp(): boolean {
    return !this.needsPin;
  }

  /** Throws unless the operator has unlocked the kiosk, and restarts the time until it locks. */
  requireOperator(): void {
    if (!this.relockTimer) throw new Error('The kiosk is locked');
    this.relockTimer.refresh();
  }

  /** Saves the changes and tells the window. */
  changeSettings(changes: Partial<KioskSettings>): void {
    this.file.change(changes);
    this.publish();
  }

  /** Saves what the disk has refused, if anything. */
  retrySaving(): void {
    this.file.retrySaving();
    this.publish();
  }

  async setPin(pin: string): Promise<void> {
    this.requireOwner();
    const hash = await hashPin(pin);
    // Another call may have set the first PIN meanwhile.
    this.requireOwner();
    this.file.change({ pin: hash });
    this.throttle.reset();
    this.needsPin = false;
    log.info('The PIN was set');
    this.publish();
  }

  async unlock(pin: string): Promise<Unlocking> {
    const hash = this.file.values.pin;
    if (!hash) return { status: 'noPin' };
    const { timesLocked } = this;
    const result = await this.throttle.check(() => matchesPin(pin, hash));
    if (result.status === 'wrong') log.info('A wrong PIN was tried');
    if (result.status !== 'unlocked') return result;
    // The page that asked may have crashed meanwhile, and the next one is a visitor's.
    if (this.timesLocked !== timesLocked) return { status: 'tooSoon', waitMs: 0 };

    this.relockTimer ??= setTimeout(() => this.lock(), UNLOCKED_MS);
    this.relockTimer.refresh();
    this.publish();
    return result;
  }

  lock(): void {
    if (this.relockTimer) clearTimeout(this.relockTimer);
    this.relockTimer = null;
    this.timesLocked++;
    this.publish();
  }

  /** Null when the system's login entry agrees with the settings. */
  setAutostartMistake(problem: Mistake | null): void {
    this.autostartMistake = problem;
    this.publish();
  }

  /** Like `requireOperator`, but anybody counts as the owner until the kiosk is set up. */
  requireOwner(): void {
    if (!this.needsPin) this.requireOperator();
  }

  private currentState(): KioskState {
    const { pin, ...settings } = this.file.values;
    const pinMistake = pin || this.needsPin ? null : mistake('noPin');
    return {
      needsPin: this.needsPin,
      isUnlocked: this.relockTimer !== null,
      isWithinHours: isWithinHours(settings.openingHours, new Date()),
      settings,
      mistakes: [...this.file.mistakes, pinMistake, this.autostartMistake].filter(
        (each) => each !== null,
      ),
      settingsFile: this.file.path,
    };
  }

  private publish(): void {
    const state = this.currentState();
    if (isDeepStrictEqual(state, this.state)) return;
    logMistakes(state.mistakes, this.state.mistakes);
    this.state = state;
    this.emit('change', state);
  }
}

/** Logs new mistakes, for an owner whom one of them locks out of the menu that shows them. */
function logMistakes(mistakes: readonly Mistake[], logged: readonly Mistake[] = []): void {
  const known = logged.map(inEnglish);
  for (const line of mistakes.map(inEnglish))
    if (!known.includes(line)) log.warn(`Kiosk settings: ${line}`);
}
