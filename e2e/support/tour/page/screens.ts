import { parseMoves } from '../../../../engine/cloth/notation.ts';
import { DINNER } from '../../../../engine/dinner/service.ts';
import { newMatch, nextTickAt, reduce } from '../../../../engine/match/reducer.ts';
import { STANDARD } from '../../../../engine/match/settings.ts';
import { LESSONS } from '../../../../engine/practice/lessons.ts';
import {
  begin,
  newTournament,
  nextHeatOf,
  withEntrant,
  withPlacings,
} from '../../../../engine/tournament/tournament.ts';
import { JourneyMap } from '../../../../renderer/activities/journey/JourneyMap.tsx';
import { MatchActivity } from '../../../../renderer/activities/match/MatchActivity.tsx';
import { KioskData } from '../../../../renderer/kiosk/kioskData.ts';
import { Visit } from '../../../../renderer/kiosk/visit/Visit.tsx';
import { newMatchLog } from '../../../../renderer/referee/liveMatch.ts';
import { BOT, newParticipant, person } from '../../../../renderer/seats/participant.ts';

const SEED = 7;

/**
 * A match after some rounds, each a list of what its people did. The last stops at its check, or
 * as its card turns if it is empty, unless the table `isCleared`.
 */
export function match(home, { people, variants, rounds, isCleared = false }, venue = home) {
  const participants = Array.from({ length: people }, (_, hem) => newParticipant(person(), hem));
  const lineup = { participants, botGrade: 'trainee', variants: { ...STANDARD, ...variants } };
  const { settings } = newMatchLog(lineup, SEED, { asksWhoCooked: false, isUntimed: false });
  const resumedFrom = { seed: SEED, settings, log: logOf(settings, rounds, isCleared) };
  home.app.stack.open(new MatchActivity(home.app, { venue, origin: 'title', lineup, resumedFrom }));
}

function logOf(settings, rounds, isCleared) {
  const log = [];
  let state = newMatch(SEED, settings);
  let at = 0;
  const apply = (action) => {
    log.push({ ...action, at });
    state = reduce(state, log.at(-1));
  };

  for (const seat of state.players.keys()) apply({ type: 'handOver', seat, to: 'person' });
  for (const outcomes of rounds) {
    if (state.phase.name === 'check') apply({ type: 'clearTable' });
    apply({ type: 'pick', seat: state.phase.starter, pile: state.piles[0].name });
    at = nextTickAt(state);
    apply({ type: 'tick' });
    at += 12_340;
    const ways = {
      right: state.phase.round.card.solution,
      wrong: parseMoves('S2+ E2+'),
      givesUp: parseMoves('S1+'),
    };
    for (const [seat, outcome] of outcomes.entries()) {
      for (const move of ways[outcome]) apply({ type: 'move', seat, move });
      if (outcome === 'givesUp') apply({ type: 'giveUp', seat });
    }
    for (const [seat, outcome] of outcomes.entries())
      if (outcome !== 'givesUp') apply({ type: 'serve', seats: [seat] });
  }
  if (isCleared) apply({ type: 'clearTable' });
  return log;
}

/** Dinner service or an even table, as its orders turn up. `passes` go on the rail. */
export function ownOrders(home, { people, isDinner, passes = 0 }) {
  match(home, {
    people,
    variants: isDinner ? DINNER : { isEven: true, familyRounds: 3 },
    rounds: [[]],
  });
  const { cloths } = home.app.stack.top.table.getState();
  for (let pass = 0; pass < passes; pass++) cloths[0].act({ type: 'giveUp' }, home.app.clock.now());
}

/** The result of the second of two matches that the first of five people has won easily. */
export function evening(home) {
  const rounds = new Array(2)
    .fill(['right', 'right', 'wrong', 'givesUp', 'givesUp'])
    .concat([['right', 'wrong', 'wrong', 'wrong', 'wrong']]);
  match(home, { people: 5, variants: { familyRounds: 3 }, rounds });
  const activity = home.app.stack.top;
  home.party.queue.join('touch', '王김נЖ');
  Object.assign(activity.options, { queue: home.party.queue });
  activity.table.getState().send({ type: 'clearTable' });
  home.evening.setState((played) => [played.at(-1), played.at(-1)], true);
}

/** A tournament of 32, after so many heats. */
export async function tournament(home, { heats = null } = {}) {
  const names = Array.from(
    { length: 32 },
    (_, index) => `${['Žofie', '王김', 'נועה', 'Яна'][index % 4]} ${index}`,
  );
  let state = names
    .slice(0, heats === null ? 31 : 32)
    .reduce(withEntrant, { ...newTournament(SEED), seats: 5 });
  if (heats !== null) state = begin(state);
  for (let played = 0; played < heats && nextHeatOf(state); played++) {
    const { id, players } = nextHeatOf(state);
    state = withPlacings(
      state,
      id,
      players.map((id, seat) => ({ id, place: seat + 1, rightServes: 1, ms: 9000 })),
    );
  }
  home.app.saved.tournament.setState(state, true);
  await home.openTournament();
}

export function unpluggedPad(home) {
  const participants = [newParticipant(person('pad-0'), 0), newParticipant(BOT, 1)];
  const lineup = { participants, botGrade: 'trainee', variants: STANDARD };
  home.app.stack.open(new MatchActivity(home.app, { venue: home, origin: 'lobby', lineup }));
  home.app.input.seats.unplug('pad-0');
}

export function lobby(home, { devices = [] } = {}) {
  const activity = home.newLobby();
  home.app.stack.open(activity);
  for (const [seat, device] of devices.entries()) {
    if (device) activity.sitDown(device, seat);
    else activity.giveToBot(seat);
  }
}

/** The lobby, with so many phones that have joined or, at a kiosk, ask to. */
export function phones(home, { count = 0, areAsking = false, trouble } = {}) {
  const { phones, phoneLink } = home.app;
  lobby(home);
  phones.rules.setState({ needAdmission: areAsking });
  phones.open();
  phoneLink.say({
    type: 'listening',
    address: '192.168.178.120',
    port: 4417,
    others: ['10.0.0.7', '172.17.0.1'],
  });
  for (let number = 1; number <= count; number++) {
    const token = String(number);
    const action = {
      type: 'name',
      name: `${['Žofie', '王김', 'נועה', 'Яна'][number % 4]} ${number}`,
      isClaim: false,
    };
    phoneLink.say({ type: 'connected', token });
    phoneLink.say({
      type: 'message',
      token,
      message: { type: 'act', action, number: 1, epoch: 0, at: 0 },
    });
  }
  window.failPhones = () => phoneLink.say({ type: 'trouble', trouble });
}

export function padQuestion(home) {
  lobby(home, { devices: ['pad-0'] });
  for (const index of [0, 0, 1, 2, 3])
    home.app.input.buttons.padLayouts.take('pad-0', { padId: 'Arcade stick', index }, true);
}

export async function lesson({ app }, { index = 0, isServed = false } = {}) {
  const { LessonsActivity } = await import(
    '../../../../renderer/activities/lessons/LessonsActivity.tsx'
  );
  app.stack.open(
    new LessonsActivity(app, { lessons: LESSONS, first: LESSONS[index], newMatch: () => {} }),
  );
  if (isServed) serve(app);
}

/** The first order of the journey, served after these moves or else after its solution. */
export function journeyOrder({ app }, { moves } = {}) {
  new JourneyMap(app).startAt(0);
  serve(app, moves && parseMoves(moves));
}

function serve({ stack, clock }, moves) {
  const { cloth } = stack.top;
  const { guide, card } = cloth.round.getState();
  for (const move of moves ?? guide ?? card.solution)
    cloth.act({ type: 'move', move }, clock.now());
  cloth.act({ type: 'serve' }, clock.now());
}

/** A visit to a kiosk whose shell is a stand-in. */
async function visitAt({ app }) {
  const settings = {
    cafeName: 'Café Kočka',
    tonight: 'Winner gets a slice of cake',
    modes: ['race', 'family', 'dinner', 'solo'],
    matchLength: 'short',
    idleSeconds: 600,
    volume: 0,
  };
  const call = async (name) => (name === 'readKiosk' ? { settings } : { menu: null, refusals: [] });
  const data = await KioskData.load(app, { call, listenToKiosk: () => {} });
  return new Visit(app, data, null);
}

/** The end of a game in which every visitor has scored. */
export async function kioskResult(home, { people = 1 } = {}) {
  const variants = { timeLimitSeconds: 60, familyRounds: 1 };
  const rounds = [new Array(people).fill('right')];
  match(home, { people, variants, rounds }, await visitAt(home));
  const activity = home.app.stack.top;
  home.party.queue.join('touch', '王김נЖ');
  if (people > 1) Object.assign(activity.options, { queue: home.party.queue });
  activity.table.getState().send({ type: 'clearTable' });
}

/** With all that it can have: a full table, a queue, and phones on offer. */
export async function kioskLobby(home) {
  const { stack } = home.app;
  stack.open(await visitAt(home));
  for (const seat of [0, 1, 2, 3, 4]) stack.top.sitDown('touch', seat);
  stack.top.party.queue.join('touch', '王김נЖ');
}
