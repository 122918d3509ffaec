import { FreeHands } from '../freeHands.ts';

export const freeFoldHands: FreeHands = new FreeHands();
