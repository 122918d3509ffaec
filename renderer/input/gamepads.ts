import type { Direction } from '../../engine/cloth/move.ts';
import type { PadAction } from '../../engine/formats/pads.ts';
import type { Device } from './device.ts';
import { PadDirections, type PadReading } from './padDirections.ts';

export type PadButton = PadAction | Direction;

/** A button of a pad that the browser does not know. Its player has to say what it is. */
export interface UnmappedButton {
  readonly padId: string;
  readonly index: number;
}

export interface PadListener {
  /** `at` is when the pad reported it, on the clock of `performance.now`. */
  onButton(device: Device, button: PadButton | UnmappedButton, isDown: boolean, at: number): void;
  onGone(device: Device): void;
}

/** By index in the standard mapping. */
// biome-ignore format: a table
const STANDARD: readonly PadAction[] = [
  'over', 'under', 'half', 'turnOver', 'undo', 'flatten', 'hint', 'serve', 'giveUp', 'pause',
];
/** A left Joy-Con by itself has only the left trigger. */
const LEFT_JOY_CON = STANDARD.with(STANDARD.indexOf('hint'), 'serve');

const POLL_MS = 4;
/** Some drivers list a pad twice. The two report each press within this time of each other. */
const TWIN_MS = 50;
/** However often a pad has echoed another, this many presses of its own make it a player's. */
const MOST_DOUBT = 3;

/** Pads send no events, so they are polled, but only while one is connected. */
export function listenToGamepads(listener: PadListener): void {
  const reader = new PadReader(listener);
  let timer: ReturnType<typeof setInterval> | undefined;
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    reader.read(pads, performance.now());
    if (pads.length > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
  window.addEventListener('gamepadconnected', () => {
    timer ??= setInterval(poll, POLL_MS);
  });
}

/** A button's index, or a direction. */
type PadInput = number | Direction;

interface Change {
  readonly input: PadInput;
  readonly isDown: boolean;
  readonly at: number;
}

interface Pad {
  reading: PadReading;
  readonly directions: PadDirections;
  held: readonly PadInput[];
  pressedAt: number;
  /** The changes that wait to be told from another pad's, and since when. */
  waiting: { readonly since: number; readonly changes: Change[] } | null;
  /** It has made a press that no other pad made. */
  isOwn: boolean;
  doubt: number;
}

/** Turns the state of all pads into presses, and leaves out a pad that only echoes another. */
export class PadReader {
  private readonly pads = new Map<number, Pad>();

  constructor(private readonly listener: PadListener) {}

  read(readings: readonly PadReading[], now: number): void {
    for (const [index, { reading }] of this.pads) {
      // Another pad may have taken the slot between two polls.
      if (readings.some((other) => other.index === index && other.id === reading.id)) continue;
      this.pads.delete(index);
      this.listener.onGone(`pad-${index}`);
    }
    for (const reading of readings) this.update(reading, now);
    for (const pad of this.pads.values()) this.passOn(pad, now);
  }

  private update(reading: PadReading, now: number): void {
    const pad = this.pads.get(reading.index) ?? newPad(reading);
    this.pads.set(reading.index, pad);
    // Buttons come first, for when a kind of fold and its direction arrive in one poll.
    const held: PadInput[] = [
      ...reading.buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])),
      ...pad.directions.read(reading),
    ];
    const changes = [
      ...pad.held.filter((input) => !held.includes(input)),
      ...held.filter((input) => !pad.held.includes(input)),
    ].map((input) => ({ input, isDown: held.includes(input), at: reading.timestamp }));

    const isPress = changes.some(({ isDown }) => isDown);
    if (isPress) pad.pressedAt = now;
    if (isPress || pad.isOwn) pad.waiting ??= { since: now, changes: [] };
    pad.waiting?.changes.push(...changes);
    pad.held = held;
    pad.reading = reading;
  }

  private passOn(pad: Pad, now: number): void {
    const { waiting, reading } = pad;
    pad.isOwn ||= this.pads.size === 1;
    if (!waiting || (!pad.isOwn && now - waiting.since < TWIN_MS)) return;
    pad.waiting = null;
    if (!pad.isOwn) {
      const isEcho = [...this.pads.values()].some((other) =>
        isOriginalOf(other, pad, waiting.since),
      );
      pad.doubt = Math.min(MOST_DOUBT, pad.doubt + (isEcho ? 1 : -1));
      pad.isOwn = pad.doubt <= 0;
    }
    for (const { input, isDown, at } of pad.isOwn ? waiting.changes : []) {
      const button = buttonOf(reading, input);
      if (button) this.listener.onButton(`pad-${reading.index}`, button, isDown, at);
    }
  }
}

function newPad(reading: PadReading): Pad {
  const directions = new PadDirections();
  return {
    reading,
    directions,
    held: [],
    pressedAt: -Infinity,
    waiting: null,
    isOwn: false,
    doubt: 0,
  };
}

/** Of two that press together, the one in use is kept, or else the one whose buttons are known. */
function isOriginalOf(other: Pad, pad: Pad, pressedAt: number): boolean {
  const isStandard = ({ reading }: Pad): number => Number(reading.mapping === 'standard');
  const isBetter =
    (isStandard(other) - isStandard(pad) || pad.reading.index - other.reading.index) > 0;
  return other.pressedAt >= pressedAt - TWIN_MS && (other.isOwn || isBetter);
}

function buttonOf(
  { id, mapping }: PadReading,
  input: PadInput,
): PadButton | UnmappedButton | undefined {
  if (typeof input === 'string') return input;
  if (mapping !== 'standard') return { padId: id, index: input };
  return (id.includes('Joy-Con (L)') ? LEFT_JOY_CON : STANDARD)[input];
}
