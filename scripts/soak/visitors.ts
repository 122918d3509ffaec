import { Dice, luckOf } from '../../engine/dice.ts';
import { mix } from '../../renderer/table/layout/geometry.ts';
import { toPixels } from '../../renderer/table/layout/mat.ts';
import { layOutTable } from '../../renderer/table/layout/table.ts';
import { houseSolutions } from '../driver/drags.ts';
import type { Action, ScreenButton, ScreenCursor } from '../driver/inPage/screen.ts';
import type { XPointer } from '../driver/xPointer.ts';
import type { Kiosk } from './kiosk.ts';

/** In the other parties nobody acts at random, so that matches are also played to their end. */
const UNRULY_PARTY_CHANCE = 0.5;
/** Without some sensible actions in between, an unruly visitor would never get past the lobby. */
const RANDOM_ACTION_CHANCE = 0.6;
const MISTAKE_CHANCE = 0.15;
const MOVE_EVERY_MS = 16;
const SOLUTIONS = houseSolutions();
const KEYS = 'Escape Enter Space Tab Backspace Up Down Left Right A S D Q W E G F5 F11'.split(' ');
const BUTTONS = ['left', 'left', 'right', 'middle'] as const;
/** In counts: about a tile, and about half the screen. */
const SWEEP_LENGTHS = [80, 900];

/** One party after another comes to the kiosk, and between them it is left alone. */
export class Visitors {
  /** How many are at the mice just now. */
  present = 0;
  /** While a kill is due, the next party comes at once, and nobody acts at random. */
  isRoundWanted = false;

  constructor(
    readonly kiosk: Kiosk,
    readonly pointers: readonly XPointer[],
  ) {}

  async keepComing(dice: Dice): Promise<never> {
    for (;;) {
      await this.kiosk.until(({ isAttract }) => isAttract);
      const arriveAt = performance.now() + dice.between(10_000, 40_000);
      await this.kiosk.until(() => performance.now() > arriveAt || this.isRoundWanted);

      const size = dice.pick([1, 2, 3, 4, 5, 5]);
      const unruly = dice.chance(UNRULY_PARTY_CHANCE) ? dice.pick([1, 1, 2, 5]) : 0;
      const party = dice.shuffle(this.pointers).slice(0, size);
      // Each has dice of their own, so that what they do is the same whoever gets a turn first.
      const ownDice = (): Dice => new Dice(luckOf(Math.floor(dice.between(0, 2 ** 24))));
      await Promise.all(
        party.map((pointer, index) => this.stay(pointer, ownDice(), index < unruly)),
      );
      this.kiosk.results.counts.visits++;
    }
  }

  /** Each walks away at a random moment, whatever the game is doing, but never during a fault. */
  private async stay(pointer: XPointer, dice: Dice, isUnruly: boolean): Promise<void> {
    const { kiosk } = this;
    const { stayMs, betweenActionsMs } = kiosk.pace;
    const leaveAt = performance.now() + dice.between(stayMs.least, stayMs.most);
    this.present++;
    while (performance.now() < leaveAt || kiosk.results.isInFault) {
      const isRandom = isUnruly && dice.chance(RANDOM_ACTION_CHANCE) && !this.isRoundWanted;
      if (!isRandom) pointer.releaseButtons();
      const { cursors } = await kiosk.freshSnapshot();
      // Cursors lie in the order of plugging in, after those of the X server's own mice.
      const pluggedIn = this.pointers.filter(({ isPluggedIn }) => isPluggedIn);
      const cursor = cursors.slice(-pluggedIn.length)[pluggedIn.indexOf(pointer)];
      pointer.position = cursor?.position ?? pointer.position;
      await (isRandom ? actAtRandom : play)({ kiosk, pointer, cursor, dice });
      await kiosk.wait(dice.between(betweenActionsMs.least, betweenActionsMs.most));
    }
    pointer.releaseButtons();
    this.present--;
  }
}

type Visitor = { kiosk: Kiosk; pointer: XPointer; cursor?: ScreenCursor; dice: Dice };

/** One step of somebody who came to play, and knows only what the screen shows. */
async function play(visitor: Visitor): Promise<void> {
  const { kiosk, pointer, cursor, dice } = visitor;
  const seat = cursor?.seat ?? null;
  const pick = (...actions: (Action | null)[]): ScreenButton | undefined => {
    const buttons = kiosk.snapshot.buttons
      .filter((button) => seat === null || button.seat === null || button.seat === seat)
      .filter(({ action }) => actions.includes(action));
    return buttons.length > 0 ? dice.pick(buttons) : undefined;
  };
  const letter = dice.chance(0.7) ? pick('letter') : undefined;
  const onward = pick('sign') ?? letter ?? pick('next', 'rematch', 'resume');

  if (!kiosk.snapshot.hasPointerLock) {
    const { width, height } = kiosk.pace.window;
    pointer.moveSystemCursorTo(
      onward?.centre ?? { x: dice.between(0.2, 0.8) * width, y: height / 2 },
    );
    return pointer.click();
  }
  // A click asks for a seat.
  if (!cursor?.position) return pointer.click();
  if (seat === null) return pointer.click(onward?.centre);

  const isFolding = pick('giveUp') !== undefined;
  // A cloth that is folded already is left over from playing at random.
  const flatten = pick('flatten');
  if (isFolding && !flatten) {
    await foldOrder(visitor, seat);
    await kiosk.freshSnapshot();
  }
  const button = isFolding ? (flatten ?? pick('serve')) : (pick('ready') ?? onward);
  if (button) pointer.click(button.centre);
}

async function foldOrder({ kiosk, pointer, dice }: Visitor, seat: number): Promise<void> {
  const { order, seatCount, textScale } = kiosk.snapshot;
  const { window, movesInDrag } = kiosk.pace;
  const { mat } = layOutTable({ ...window, textScale }, seatCount).seats[seat];
  const solution = order !== null && !dice.chance(MISTAKE_CHANCE) && SOLUTIONS[order];
  for (const { from, to, button } of solution || dice.pick(Object.values(SOLUTIONS))) {
    pointer.moveTo(toPixels(mat, from));
    pointer.button(button, true);
    for (let move = 1; move <= movesInDrag; move++) {
      if (move > 1) await kiosk.wait(MOVE_EVERY_MS);
      const share = move / movesInDrag;
      pointer.moveTo(
        toPixels(mat, { ...from, x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) }),
      );
    }
    pointer.button(button, false);
  }
}

/** One step of somebody who only wants to see what happens. */
async function actAtRandom({ kiosk, pointer, cursor, dice }: Visitor): Promise<void> {
  async function sweep(): Promise<void> {
    const reach = dice.pick(SWEEP_LENGTHS) / kiosk.pace.movesInDrag;
    const [dx, dy] = [0, 1].map(() => Math.round(dice.between(-reach, reach)));
    for (let move = 0; move < kiosk.pace.movesInDrag; move++) {
      pointer.move(dx, dy);
      await kiosk.wait(MOVE_EVERY_MS);
    }
  }
  async function drag(): Promise<void> {
    pointer.button(dice.pick(BUTTONS), true);
    await sweep();
    pointer.releaseButtons();
  }
  /** Blind clicks alone would seldom open a menu. */
  function pressAnyButton(): void {
    if (kiosk.snapshot.buttons.length === 0) return;
    const { centre } = dice.pick(kiosk.snapshot.buttons);
    if (cursor?.position) pointer.moveTo(centre);
    else pointer.moveSystemCursorTo(centre);
    pointer.click();
  }
  kiosk.results.counts.random++;
  await dice.pick([
    sweep,
    drag,
    drag,
    pressAnyButton,
    () => pointer.click(),
    () => pointer.button(dice.pick(BUTTONS), dice.chance(0.5)),
    () => pointer.wheel(dice.pick([-3, -1, 1, 3])),
    () => kiosk.send('pressKey', dice.pick(KEYS)),
  ])();
}
