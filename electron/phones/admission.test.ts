import { expect, test } from 'vitest';
import { Admission } from './admission.ts';

function admissionAt() {
  const time = { now: 0 };
  const admission = new Admission(() => time.now);
  admission.allow({ secret: 'secret', code: '123456', tokens: ['known'] });
  const decide = (credentials, address = 'a') =>
    admission.decide(credentials, address, () => false);
  return { admission, time, decide };
}

test('nobody gets in before the game has said who may', () => {
  expect(new Admission(() => 0).decide({ secret: '' }, 'a', () => false)).toEqual({
    refusal: 'notReady',
  });
});

test('the secret and the code each earn a token of its own, which works until it is revoked', () => {
  const { admission, decide } = admissionAt();
  const [first, second] = [decide({ secret: 'secret' }), decide({ code: '123456' })];
  expect(first.token).toHaveLength(22);
  expect(second.token).not.toBe(first.token);
  expect(decide(first)).toEqual(first);
  admission.revoke(first.token);
  expect(decide(first)).toEqual({ refusal: 'unknownToken' });
  expect(decide({ token: 'known' })).toEqual({ token: 'known' });
});

test.each([
  { secret: 'old' },
  { secret: '123456' },
  { code: 'secret' },
  { code: 123456 },
  {},
  null,
  { secret: 'secret', seat: 1 },
])('%j is refused', (credentials) => {
  expect(admissionAt().decide(credentials)).toEqual({ refusal: 'wrongCode' });
});

test('after five wrong codes an address has one guess in ten seconds, and can still scan', () => {
  const { time, decide } = admissionAt();
  for (let guess = 0; guess < 5; guess++)
    expect(decide({ code: '000000' }).refusal).toBe('wrongCode');
  time.now = 9999;
  expect(decide({ code: '123456' }).refusal).toBe('tooManyGuesses');
  expect(decide({ secret: 'secret' }).token).toBeDefined();
  expect(decide({ code: '123456' }, 'b').token).toBeDefined();
  time.now = 10_000;
  expect(decide({ code: '123456' }).token).toBeDefined();
});

test('from any number of addresses, an hour allows fewer than 2,000 guesses', () => {
  const { time, decide } = admissionAt();
  let answered = 0;
  for (; time.now < 3_600_000; time.now += 100)
    if (decide({ code: '000000' }, `address ${time.now}`).refusal === 'wrongCode') answered++;
  expect(answered).toBe(1829);
});
