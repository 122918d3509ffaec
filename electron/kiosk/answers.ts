import { z } from 'zod';
import type { Answers } from '../answers.ts';
import type { KioskCalls } from './contract.ts';
import type { Kiosk } from './kiosk.ts';
import { pinSchema } from './pin.ts';
import { changesSchema } from './settings.ts';

export function kioskAnswers(kiosk: Kiosk): Answers<KioskCalls> {
  const nothing = z.tuple([]);
  return {
    readKiosk: { takes: nothing, run: () => kiosk.state },
    setPin: { takes: z.tuple([pinSchema]), run: (pin) => kiosk.setPin(pin) },
    // Too few digits are a wrong PIN like any other.
    unlockKiosk: { takes: z.tuple([z.string().max(100)]), run: (pin) => kiosk.unlock(pin) },
    lockKiosk: { takes: nothing, run: () => kiosk.lock() },
    stayUnlocked: { takes: nothing, run: () => kiosk.requireOperator() },
    changeKioskSettings: {
      takes: z.tuple([changesSchema]),
      run: (changes) => {
        kiosk.requireOperator();
        kiosk.changeSettings(changes);
      },
    },
  };
}
