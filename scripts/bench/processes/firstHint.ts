import { houseDecks } from '../../../engine/puzzle/decks.ts';
import { solve } from '../../../engine/puzzle/orders.ts';
import { type HintCase, handOf, timeHint } from './hintCase.ts';

// Prints how long a hint takes when it is the first of a new process.

/** The decks and the card are solved long before any hint, and V8's threads are done with them. */
const AFTER_DECKS_MS = 100;

const hint: HintCase = JSON.parse(process.argv[2]);
houseDecks();
const card = solve(hint.order);
if (!card) throw new Error('That order cannot be filled');
const hand = handOf(hint);
setTimeout(() => console.log(timeHint(hand, card, hint.foldsLeft)), AFTER_DECKS_MS);
