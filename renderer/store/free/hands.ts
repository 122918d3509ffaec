import { wayToShow } from '../../../engine/puzzle/hints.ts';
import { useDevices } from '../devices.ts';
import { FreeHands } from '../freeHands.ts';
import { foldsOn } from '../practice/reach.ts';
import type { WatchedHands } from '../session.ts';
import { Guide } from './guide.ts';
import { usePicks } from './picks.ts';

const cloth = new FreeHands();

export const guide: Guide = new Guide(cloth);

/** The player's hold on the cloth. Whatever they do to it sends the guide away first. */
export const freeFoldHands: WatchedHands = {
  mat: cloth.mat,
  hand: cloth.hand,
  mayFold: () => true,
  // A drag asks this before it lifts a flap.
  allows: () => {
    guide.stop();
    return true;
  },
  act: (action, at) => {
    // Enter is Serve to the cloth, but here it only presses a button, which may be Stop.
    if (action.type === 'serve') return;
    guide.stop();
    cloth.act(action, at);
  },
  askForHint: showHow,
};

export function showHow(): void {
  const { card } = usePicks.getState();
  const begun = cloth.hand.getState().history.map(({ step }) => step.move);
  if (card) void guide.show(wayToShow(card, begun, foldsOn(useDevices.getState().lastUsed)));
}

usePicks.subscribe(() => guide.stop());
