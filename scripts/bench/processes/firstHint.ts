import { houseDecks } from '../../../engine/puzzle/decks.ts';
import { type HintCase, handOf, timeHint } from './hintCase.ts';

// Prints how long a hint takes when it is the first of a new process.

/** In a match the decks are solved long before any hint, and V8's threads are done with them. */
const AFTER_DECKS_MS = 100;

const hint: HintCase = JSON.parse(process.argv[2]);
houseDecks();
const hand = handOf(hint);
setTimeout(() => console.log(timeHint(hand, hint.order, hint.foldsLeft)), AFTER_DECKS_MS);
