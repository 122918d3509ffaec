import { ANY_DEVICE } from '../../input/policy.ts';
import { type Activity, BARE_TABLE } from '../activity.ts';

// Only the first of these compiles, which activity.test.ts checks.

const parts = { view: BARE_TABLE, input: ANY_DEVICE, Screen: () => null };
const nothing = (): void => {};

export const whole: Activity = { ...parts, pause: nothing, back: nothing, dispose: nothing };
export const withoutPause: Activity = { ...parts, back: nothing, dispose: nothing };
export const withoutBack: Activity = { ...parts, pause: nothing, dispose: nothing };
export const withoutDispose: Activity = { ...parts, pause: nothing, back: nothing };
