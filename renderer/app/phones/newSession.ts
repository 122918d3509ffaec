import type { PhoneSession } from '../../../engine/formats/tournament.ts';
import { CODE_DIGITS } from '../../platform/phones.ts';

const SECRET_BYTES = 16;

/** Not from the game's seeds, which are not secret enough. */
export function newSession(): PhoneSession {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  const [number] = crypto.getRandomValues(new Uint32Array(1));
  return {
    secret: Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(''),
    code: String(number % 10 ** CODE_DIGITS).padStart(CODE_DIGITS, '0'),
    phones: [],
  };
}
