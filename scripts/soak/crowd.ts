import { Dice, luckOf } from '../../engine/dice.ts';
import { type Cafe, wait } from './cafe.ts';
import type { Hand } from './hand.ts';
import { Monkey } from './monkey.ts';
import { Visitor } from './visitor.ts';

/** Of visits. The others are left in peace, so that matches are also played to their end. */
const UNRULY_SHARE = 0.5;
/** Of a monkey's deeds. Without some sense in between, it would never get past the lobby. */
const WILD_SHARE = 0.6;

/** One party after another comes to the kiosk, and between them it is left alone. */
export async function sendParties(cafe: Cafe, dice: Dice): Promise<never> {
  const { eyes, pace, journal, closing } = cafe;
  for (;;) {
    await eyes.until(({ isAttract }) => isAttract, closing);
    const quietEnds = performance.now() + dice.between(...pace.quietMs);
    await eyes.until(() => performance.now() > quietEnds || journal.wantsPlayers, closing);

    const size = dice.pick([1, 2, 3, 4, 5, 5]);
    const monkeys = dice.chance(UNRULY_SHARE) ? dice.pick([1, 1, 2, 5]) : 0;
    const party = dice.shuffle(cafe.hands).slice(0, size);
    // Dice of their own, so that what each does is the same whoever gets a turn first.
    const ownDice = (): Dice => new Dice(luckOf(Math.floor(dice.between(0, 2 ** 24))));
    await Promise.all(party.map((hand, index) => stay(cafe, hand, index < monkeys, ownDice())));
    journal.tally.visits++;
  }
}

/** Each walks away without a word, whatever the game is doing. Nobody leaves during a fault. */
async function stay(cafe: Cafe, hand: Hand, isMonkey: boolean, dice: Dice): Promise<void> {
  const { pace, journal } = cafe;
  const [visitor, monkey] = [new Visitor(cafe, hand, dice), new Monkey(cafe, hand, dice)];
  const leavesAt = performance.now() + dice.between(...pace.stayMs);
  journal.people++;
  while (performance.now() < leavesAt || journal.fault) {
    const isWild = isMonkey && dice.chance(WILD_SHARE) && !journal.wantsPlayers;
    await (isWild ? monkey : visitor).act();
    await wait(cafe, dice.between(...pace.thinkMs));
  }
  hand.letGo();
  journal.people--;
}
