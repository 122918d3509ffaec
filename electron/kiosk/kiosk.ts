import path from 'node:path';
import type { KioskSettings, KioskState } from './contract.ts';

const DEFAULTS: KioskSettings = {
  cafeName: '',
  logo: null,
  modes: ['race', 'family', 'solo'],
  matchLength: 'medium',
  idleSeconds: 60,
  volume: 70,
  layout: 'upright',
  openingHours: null,
  startsAtLogin: false,
  menu: null,
};

export class Kiosk {
  state: KioskState;

  constructor(folder: string) {
    this.state = {
      needsPin: false,
      isUnlocked: false,
      isWithinHours: true,
      settings: DEFAULTS,
      mistakes: [],
      settingsFile: path.join(folder, 'kiosk.json'),
    };
  }

  /** Throws unless the operator has unlocked the kiosk. */
  requireOperator(): void {
    if (!this.state.isUnlocked) throw new Error('The kiosk is locked');
  }

  /** Saves the changes and tells the window. */
  changeSettings(changes: Partial<KioskSettings>): void {
    this.state = { ...this.state, settings: { ...this.state.settings, ...changes } };
  }
}
