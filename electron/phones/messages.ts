// All that a phone may send. No message names a seat: a phone plays the one that the game gave it.

import { z } from 'zod';

/** The game has its own, lower limits for names. This one only bounds the message. */
const LONGEST_TEXT = 300;

const between = (least: number, most: number): z.ZodNumber => z.number().min(least).max(most);
const angle = between(0, Math.PI);
const count = z.int().min(0);

const move = z.strictObject({
  toward: z.enum(['N', 'E', 'S', 'W']),
  line: count,
  over: z.boolean(),
  tile: count.exactOptional(),
});

const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), move }),
  z.strictObject({ type: z.literal('pick'), pile: z.enum(['basic', 'advanced', 'mixed']) }),
  z.strictObject({ type: z.literal('ready'), isReady: z.boolean() }),
  z.strictObject({
    type: z.literal('name'),
    name: z.string().max(LONGEST_TEXT),
    /** It is meant to be the name that is on the tournament's list already. */
    isClaim: z.boolean(),
  }),
  z.strictObject({ type: z.enum(['undo', 'flatten', 'serve', 'giveUp', 'hint', 'pass']) }),
  z.strictObject({ type: z.enum(['next', 'sit', 'stand']) }),
]);

const flapSchema = z.strictObject({
  move,
  slide: z.strictObject({ x: z.literal([-1, 0, 1]), y: z.literal([-1, 0, 1]) }),
  angle,
  grip: between(-1, 5),
  lean: between(-2, 2),
  strain: between(0, 1),
  second: z.strictObject({ move, angle }).nullable(),
  commits: z.boolean(),
});

export const phoneMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('act'),
    action: actionSchema,
    /** Counts up, so that an action can be sent again and is still done only once. */
    number: count,
    /** The state of the seat that it was meant for, as the game numbered it. */
    epoch: count,
    /** When the finger did it, on the phone's clock. */
    at: z.number(),
  }),
  /** It is only shown, and so may be lost. */
  z.strictObject({ type: z.literal('carry'), flap: flapSchema.nullable() }),
]);

export const credentialsSchema = z.union([
  z.strictObject({ token: z.string() }),
  z.strictObject({ secret: z.string() }),
  z.strictObject({ code: z.string() }),
]);

export type PhoneAction = Readonly<z.infer<typeof actionSchema>>;
export type CarriedFlap = Readonly<z.infer<typeof flapSchema>>;
export type PhoneMessage = Readonly<z.infer<typeof phoneMessageSchema>>;
export type Credentials = z.infer<typeof credentialsSchema>;
