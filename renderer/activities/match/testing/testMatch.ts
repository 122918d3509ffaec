import { FLAT } from '../../../../engine/cloth/cloth.ts';
import { COUNTDOWN_MS } from '../../../../engine/match/match.ts';
import { STANDARD } from '../../../../engine/match/settings.ts';
import { shortestFolds } from '../../../../engine/puzzle/search.ts';
import { testApp } from '../../../app/testing/testApp.ts';
import { BOT, newParticipant, person } from '../../../seats/participant.ts';
import { MatchActivity } from '../MatchActivity.tsx';

export const HOUR_MS = 3_600_000;

const PLAIN_VENUE = { asksWhoCooked: false, Result: () => null, watchMatch: () => () => {} };

/** Each seat is a device's, or with null a bot's. */
export function lineupWith(
  devices,
  { handicaps = [], variants = STANDARD, botGrade = 'chef' } = {},
) {
  const participants = devices.map((device, hem) => ({
    ...newParticipant(device ? person(device) : BOT, hem, `Player ${hem}`),
    ...handicaps[hem],
  }));
  return { participants, botGrade, variants };
}

/** Opens a match by itself, with nothing beneath it. */
export function openMatch(options, world = testApp()) {
  world.pointerLock.hold();
  const activity = new MatchActivity(world.app, {
    venue: PLAIN_VENUE,
    origin: 'lobby',
    ...options,
  });
  world.app.stack.open(activity);
  return { ...world, ...playerOf(activity, world.clock) };
}

export function playerOf(activity, clock) {
  const table = () => activity.table.getState();
  const act = (seat, action) => table().cloths[seat].act(action, clock.now());
  const pick = () => act(table().match.phase.starter, { type: 'pick', pile: 'basic' });
  return {
    activity,
    seating: activity.input.seating,
    table,
    act,
    pick,
    match: () => table().match,
    send: (request) => table().send(request),
    handAt: (seat) => table().cloths[seat].hand.getState(),
    devices: () => table().participants.map(({ controller }) => controller.device),
    deal: () => {
      pick();
      clock.advance(COUNTDOWN_MS);
    },
    fill: (seat) => {
      for (const move of shortestFolds(FLAT, table().match.phase.round.card.order))
        act(seat, { type: 'move', move });
      act(seat, { type: 'serve' });
    },
  };
}
