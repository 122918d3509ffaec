import { z } from 'zod';
import { type Format, versionedJson } from './format.ts';

export const PADS_VERSION = 1;
const MOST_PADS = 40;

/** What a pad's buttons can do, in the order in which a player is asked for them. */
export const PAD_ACTIONS = [
  'over',
  'under',
  'half',
  'serve',
  'undo',
  'flatten',
  'turnOver',
  'pause',
  'giveUp',
  'hint',
] as const;
export type PadAction = (typeof PAD_ACTIONS)[number];

/** The number of each action's button. A small pad lacks some. */
export type PadLayout = Readonly<Partial<Record<PadAction, number>>>;

const padsSchema = z.object({
  version: z.literal(PADS_VERSION),
  /** By the id that the browser gives a model of pad. The latest is last. */
  pads: z.array(
    z.object({ id: z.string(), layout: z.partialRecord(z.enum(PAD_ACTIONS), z.int().min(0)) }),
  ),
});

/** The buttons that players have named for pads which the browser does not know. */
export type KnownPads = Readonly<z.infer<typeof padsSchema>>;

export const NO_PADS: KnownPads = { version: PADS_VERSION, pads: [] };

export const PADS_FORMAT: Format<KnownPads> = versionedJson(PADS_VERSION, padsSchema);

export function withPad(known: KnownPads, id: string, layout: PadLayout): KnownPads {
  const others = known.pads.filter((pad) => pad.id !== id);
  return { ...known, pads: [...others, { id, layout }].slice(-MOST_PADS) };
}
