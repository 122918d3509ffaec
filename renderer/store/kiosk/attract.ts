import { create } from 'zustand';
import { Dice, luckOf } from '../../../engine/dice.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { ATTRACT_SEATS } from '../../layout/attract.ts';
import { SYSTEM_CLOCK } from '../../referee/clock.ts';
import { showMenu, startMatch, useGame } from '../game.ts';
import { newGuest } from '../guests.ts';
import { Demonstrator } from './demonstrator.ts';
import { kioskLineup } from './modes.ts';
import { useStage } from './stage.ts';

const ENDING_MS = 5000;

export const useAttract = create<{ readonly demonstrators: readonly Demonstrator[] }>(() => ({
  demonstrators: [],
}));

let matchesShown = 0;
let cancelNextMatch: (() => void) | undefined;

/** Plays one match of bots after another, for as long as the kiosk waits for visitors. */
export function connectAttract(): void {
  useStage.subscribe(({ stage }, before) => {
    if (stage === 'attract') showMatch();
    else if (before.stage === 'attract') stop();
  });
  useGame.subscribe(({ table, menu }, before) => {
    const hasEnded =
      table?.match.phase.name === 'over' && before.table?.match.phase.name !== 'over';
    if (hasEnded && menu === 'attract') cancelNextMatch = SYSTEM_CLOCK.after(ENDING_MS, showMatch);
  });
}

function showMatch(): void {
  dismissBots();
  // Other bots each time, so that no picture stands on the screen all day.
  const guests = Array.from({ length: ATTRACT_SEATS }, (_, seat) =>
    newGuest({ kind: 'bot', name: '' }, (matchesShown * ATTRACT_SEATS + seat) % MOST_SEATS),
  );
  matchesShown++;
  startMatch(kioskLineup(guests, { mode: 'family', isTricky: false }, 'short'));
  const session = useGame.getState().table?.session;
  if (!session) return;

  const demonstrators = guests.map(
    (_, seat) =>
      new Demonstrator({
        session,
        seat,
        dice: new Dice(luckOf(session.seed, seat + 1)),
      }),
  );
  useAttract.setState({ demonstrators });
  for (const demonstrator of demonstrators) void demonstrator.play();
}

function stop(): void {
  dismissBots();
  if (useGame.getState().menu === 'attract') showMenu('attract');
}

function dismissBots(): void {
  cancelNextMatch?.();
  for (const demonstrator of useAttract.getState().demonstrators) demonstrator.dismiss();
  useAttract.setState({ demonstrators: [] });
}
