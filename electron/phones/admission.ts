import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Access, PhoneRefusal } from './contract.ts';
import { GUESSES_OF_ADDRESS, GUESSES_OF_ALL } from './limits.ts';
import { credentialsSchema } from './messages.ts';
import { RateLimit } from './rateLimit.ts';

const TOKEN_BYTES = 16;

type Decision = { readonly token: string } | { readonly refusal: PhoneRefusal };

/** Decides who may connect, and gives each new phone a token. */
export class Admission {
  private access: Access | null = null;
  private readonly tokens = new Set<string>();
  private readonly guessesOfAddress: RateLimit;
  private readonly guessesOfAll: RateLimit;

  constructor(now: () => number) {
    this.guessesOfAddress = new RateLimit(GUESSES_OF_ADDRESS, now);
    this.guessesOfAll = new RateLimit(GUESSES_OF_ALL, now);
  }

  allow(access: Access): void {
    this.access = access;
    for (const token of access.tokens) this.tokens.add(token);
  }

  revoke(token: string): void {
    this.tokens.delete(token);
  }

  /** `isFull` is about a phone with this token, or with null about a new one. */
  decide(offered: unknown, address: string, isFull: (token: string | null) => boolean): Decision {
    const { access } = this;
    const { data: credentials } = credentialsSchema.safeParse(offered);
    if (!access) return { refusal: 'notReady' };
    if (!credentials) return { refusal: 'wrongCode' };

    if ('token' in credentials) {
      if (!this.tokens.has(credentials.token)) return { refusal: 'unknownToken' };
      return isFull(credentials.token) ? { refusal: 'full' } : credentials;
    }

    const refusal =
      'code' in credentials
        ? this.checkCode(credentials.code, access.code, address)
        : !isSame(credentials.secret, access.secret) && 'wrongCode';
    if (refusal) return { refusal };
    if (isFull(null)) return { refusal: 'full' };
    const token = randomBytes(TOKEN_BYTES).toString('base64url');
    this.tokens.add(token);
    return { token };
  }

  /** Once the guesses are spent the right code is refused too, or the refusal would tell nothing. */
  private checkCode(typed: string, code: string, address: string): PhoneRefusal | null {
    if (this.guessesOfAddress.isSpent(address) || this.guessesOfAll.isSpent())
      return 'tooManyGuesses';
    if (isSame(typed, code)) return null;
    this.guessesOfAddress.take(address);
    this.guessesOfAll.take();
    return 'wrongCode';
  }
}

function isSame(a: string, b: string): boolean {
  const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digestOf(a), digestOf(b));
}
