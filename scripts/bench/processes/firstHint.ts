import { houseDecks } from '../../../engine/puzzle/decks.ts';
import { type HintCase, handOf, timeHint } from './hintCase.ts';

// Prints how long a hint takes when it is the first of a new process. The decks are solved by then,
// since there is no order without them.

const hint: HintCase = JSON.parse(process.argv[2]);
houseDecks();
console.log(timeHint(handOf(hint), hint.order, hint.foldsLeft));
