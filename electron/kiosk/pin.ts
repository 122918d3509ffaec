import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { rule } from './mistake.ts';

/** 32 MB and some tenths of a second. It is not stored, so an edited file cannot raise it. */
const COST = { N: 2 ** 15, r: 8, p: 3, maxmem: 64 * 2 ** 20 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;

export const pinSchema = z.string().regex(/^\d{4,12}$/, 'A PIN has four to twelve digits');

const HASH_RULE = rule('pin');
export const pinHashSchema = z
  .string(HASH_RULE)
  .regex(new RegExp(`^scrypt:[\\da-f]{${2 * SALT_BYTES}}:[\\da-f]{${2 * KEY_BYTES}}$`), HASH_RULE);

export async function hashPin(pin: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES);
  const key = await deriveKey(pin, salt);
  return ['scrypt', salt.toString('hex'), key.toString('hex')].join(':');
}

export async function matchesPin(pin: string, hash: string): Promise<boolean> {
  const [, salt, key] = hash.split(':');
  return timingSafeEqual(await deriveKey(pin, Buffer.from(salt, 'hex')), Buffer.from(key, 'hex'));
}

function deriveKey(pin: string, salt: Buffer): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(pin, salt, KEY_BYTES, COST, (error, key) => (error ? reject(error) : resolve(key))),
  );
}
