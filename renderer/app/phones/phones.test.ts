import { describe, expect, test } from 'vitest';
import { FLAT } from '../../../engine/cloth/cloth.ts';
import { stepOf } from '../../../engine/cloth/move.ts';
import { parseMove } from '../../../engine/cloth/notation.ts';
import { Dice, luckOf } from '../../../engine/dice.ts';
import {
  begin,
  newTournament,
  nextHeatOf,
  withEntrant,
} from '../../../engine/tournament/tournament.ts';
import { Home } from '../../activities/home/Home.tsx';
import { playerOf } from '../../activities/match/testing/testMatch.ts';
import { TournamentActivity } from '../../activities/tournament/TournamentActivity.tsx';
import { connectPhones, lobbyWithPhones } from '../../phone/testing/testPhones.ts';
import { range } from '../../widgets/range.ts';
import { testApp } from '../testing/testApp.ts';

const [EAST, SOUTH] = ['E1+', 'S1+'].map(parseMove);
const namesIn = (lobby) => lobby.seats.getState().map((player) => player?.name);

/** Anna and Ben by phone, and a mouse. */
async function inMatch(mode, options) {
  const world = await lobbyWithPhones(options);
  await world.app.saved.match.load();
  const anna = await world.join('Anna', 300_000);
  await world.settle(500);
  const ben = await world.join('Ben', -420_000);
  await world.settle(500);
  world.app.input.seats.offerSeat('mouse-1');
  return { ...world, ...(await world.start(mode)), anna, ben };
}

describe('asking for phones', () => {
  test('nothing listens before, nor after the table is left, and the next table has a new secret', async () => {
    const world = testApp();
    const { app, output } = world;
    const network = connectPhones(world);
    const home = new Home(app);
    const secrets = [];
    for (let table = 0; table < 2; table++) {
      await network.open();
      app.stack.open(home.newLobby());
      expect(output.toPhones).toEqual([]);
      await network.open();
      secrets.push(app.phones.state.getState().secret);
      await network.join('Anna');
      app.stack.leave(app.stack.top);
      await network.settle(5000);
      expect(output.toPhones.splice(0).at(-1)).toEqual({ type: 'close' });
    }
    expect(secrets[0]).toMatch(/^[\da-f]{32}$/);
    expect(secrets[1]).not.toBe(secrets[0]);
  });

  test('where phones must be let in, one has no seat until then, and is no sign of life', async () => {
    const { app, lobby, join, settle } = await lobbyWithPhones();
    const events = [];
    app.devices.listen((event) => events.push(event));
    app.phones.rules.setState({ needAdmission: true });
    const phone = await join('Anna');
    phone.host.act({ type: 'sit' });
    await settle();
    expect([phone.screen().type, lobby.hasPeople]).toEqual(['asking', false]);
    app.phones.admit(phone.token);
    phone.lose();
    phone.connect();
    await settle(5000);
    expect([phone.screen().type, events]).toEqual(['lobby', []]);
    phone.fold(EAST);
    await settle();
    expect(events).toMatchObject([{ source: 'phone' }]);
  });

  test('when they are no longer allowed, bots take their seats', async () => {
    const { app, devices, output } = await inMatch();
    app.phones.rules.setState({ areAllowed: false });
    expect(devices()).toEqual([null, null, 'mouse-1']);
    expect(output.toPhones.at(-1)).toEqual({ type: 'close' });
  });
});

describe('in the lobby', () => {
  test('a name gets a seat, which belongs to no profile, and the rest queue', async () => {
    const { app, lobby, join, settle } = await lobbyWithPhones();
    const phones = [];
    for (const number of range(1, 32)) phones.push(await join(` <b>${number}</b>\n`));
    expect(lobby.seats.getState()[0]).toMatchObject({ name: '<b>1</b>', profileId: null });
    expect(phones[31].screen()).toEqual({ type: 'waiting', placeInQueue: 27, maySit: false });
    app.phones.remove(phones[1].token);
    await settle();
    expect(lobby.seats.getState()[1]).toMatchObject({ name: '<b>6</b>', profileId: null });
    expect([phones[5].screen().type, phones[31].screen().placeInQueue]).toEqual(['lobby', 26]);
  });

  test.each([
    ['\u200b ', 'blank'],
    ['ＡＮＮＡ', 'repeat'],
    ['Bartholomew the Great', 'tooLong'],
  ])('the name %j is refused as %s, and another can be given', async (name, fault) => {
    const { lobby, join, settle } = await lobbyWithPhones();
    await join('Anna');
    const phone = await join(name);
    expect(phone.screen()).toMatchObject({ type: 'name', refusal: { fault } });
    for (const name of ['Ben', 'Cleo']) phone.host.act({ type: 'name', name, isClaim: false });
    await settle();
    expect(namesIn(lobby).filter(Boolean)).toEqual(['Anna', 'Ben']);
  });

  test('a phone that locks holds nobody up, and gets its seat back', async () => {
    const { lobby, join, settle } = await lobbyWithPhones();
    const phone = await join('Anna');
    phone.lose();
    await settle();
    expect(lobby.awaitedSeats()).toEqual([]);
    phone.connect();
    expect(lobby.awaitedSeats()).toEqual([0]);
  });

  test('the big screen shows the flap that is carried, and drops it when the phone is lost', async () => {
    const { lobby, join, settle } = await lobbyWithPhones();
    const phone = await join('Anna');
    const { animation } = lobby.cloths[0];
    const preview = {
      step: stepOf(FLAT, EAST),
      slide: { x: 0, y: 0 },
      grip: 1,
      speed: 0,
      commits: false,
    };
    for (const angle of [0.5, 0.6, 0.7]) phone.cloth.animation.hold({ ...preview, angle });
    await settle(40);
    expect(animation.preview).toMatchObject({ angle: 0.7, step: { move: EAST } });
    phone.lose();
    expect(animation.preview).toBeNull();
  });
});

describe('in a match', () => {
  test('a fold shows at once on the phone, and the host’s answer does not redo it', async () => {
    const { anna, handAt, settle } = await inMatch('family', { delay: () => 100 });
    anna.fold(EAST);
    const shown = anna.hand();
    expect([shown.folds, handAt(0).folds]).toEqual([1, 0]);
    await settle(250);
    expect(handAt(0).cloth).toEqual(shown.cloth);
    expect(anna.host.state.getState().pending).toEqual([]);
    expect(anna.hand()).toBe(shown);
  });

  test('a repeated message, one for an earlier turn and an impossible fold change nothing', async () => {
    const { anna, table, handAt, settle } = await inMatch();
    const { epoch, done } = anna.host.state.getState().view;
    const act = {
      type: 'act',
      action: { type: 'move', move: EAST },
      number: done + 1,
      epoch,
      at: anna.now(),
    };
    anna.send(act);
    anna.send(act);
    anna.send({ ...act, number: done + 2, epoch: epoch - 1 });
    anna.send({ ...act, number: done + 3, action: { type: 'move', move: { ...EAST, line: 9 } } });
    await settle();
    expect(range(0, 2).map((seat) => handAt(seat).folds)).toEqual([1, 0, 0]);
    expect(anna.hand().cloth).toEqual(handAt(0).cloth);
    expect(table().isPaused).toBe(false);
  });

  test('a fold that crosses a pause is taken back on the phone', async () => {
    const { app, anna, settle } = await inMatch('family', { delay: () => 100 });
    anna.fold(EAST);
    app.stack.pause(null);
    await settle(300);
    expect(anna.hand().folds).toBe(0);
  });

  test('folds made without a signal arrive once it is back, and play goes on meanwhile', async () => {
    const { anna, table, handAt, settle } = await inMatch();
    anna.fold(EAST);
    await settle();
    anna.lose();
    anna.fold(SOUTH);
    await settle(10_000);
    expect([table().isPaused, table().participants[0].controller.kind]).toEqual([false, 'person']);
    anna.connect();
    await settle();
    expect(handAt(0)).toMatchObject({ folds: 2, cloth: anna.hand().cloth });
  });

  test('a reloaded phone finds its cloth, and folds on', async () => {
    const { anna, newPhone, handAt, settle } = await inMatch();
    anna.fold(EAST);
    await settle();
    anna.lose();
    const reloaded = newPhone(anna.token);
    await settle();
    reloaded.fold(SOUTH);
    await settle();
    expect(handAt(0)).toMatchObject({ folds: 2, cloth: reloaded.hand().cloth });
  });

  test('from the next round a bot sits in, until the phone returns', async () => {
    const { anna, ben, act, table, settle } = await inMatch();
    const kind = () => table().participants[0].controller.kind;
    anna.lose();
    ben.cloth.act({ type: 'giveUp' }, ben.now());
    act(2, { type: 'giveUp' });
    await settle(31_000);
    expect([table().match.phase.name, kind()]).toEqual(['check', 'person']);
    ben.host.act({ type: 'next' });
    await settle(6000);
    expect([table().match.roundNumber, kind()]).toEqual([2, 'bot']);
    anna.connect();
    await settle();
    expect([kind(), anna.cloth.mayFold()]).toEqual(['person', true]);
  });

  test('a round without a clock does not wait for ever for the only phone', async () => {
    const { app, join, start, settle } = await lobbyWithPhones();
    const phone = await join('Anna');
    app.stack.top.giveToBot(1);
    app.changePreferences({ isUntimed: true });
    const { table } = await start();
    phone.lose();
    await settle(29_000);
    expect(table().participants[0].controller.kind).toBe('person');
    await settle(2000);
    expect(table().participants[0].controller.kind).toBe('bot');
  });

  test('only the starter’s phone picks, and no phone hears of the seed or the log', async () => {
    const { anna, ben, send, match, settle } = await inMatch('race');
    send({ type: 'nameStarter', seat: 1 });
    await settle();
    anna.host.act({ type: 'pick', pile: 'basic' });
    await settle();
    expect(match().phase.name).toBe('picking');
    ben.host.act({ type: 'pick', pile: 'basic' });
    await settle(2000);
    expect(match().phase.name).toBe('countdown');
    expect([...anna.heard, ...ben.heard].join()).not.toMatch(
      /"seed"|"log"|"order":[1-9]|profileId/,
    );
  });

  test('in Dinner service a right serve brings a flat cloth and a new order', async () => {
    const { anna, match, settle } = await inMatch('dinner');
    anna.fill();
    anna.serve();
    expect(anna.cloth.mayFold()).toBe(false);
    await settle(300);
    expect(match().phase.round.service.seats[0].filled).toBe(1);
    expect([anna.hand().folds, anna.cloth.mayFold()]).toEqual([0, true]);
  });

  test('a latecomer waits, and has a seat of their own in the rematch', async () => {
    const { app, clock, activity, join, settle } = await inMatch();
    const cleo = await join('Cleo');
    expect(cleo.screen()).toMatchObject({ type: 'waiting', placeInQueue: 1 });
    activity.rematch();
    await settle();
    expect(
      playerOf(app.stack.top, clock)
        .table()
        .participants.map(({ name }) => name),
    ).toEqual(['Anna', 'Ben', '', 'Cleo']);
    expect(cleo.screen()).toMatchObject({ type: 'match', seat: 3 });
  });

  test('after a restart, a seat waits for the phone with its name', async () => {
    const before = await inMatch();
    await before.settle(1000);
    const { files } = before;
    const { app, clock, lobby, join } = await lobbyWithPhones({ files });
    lobby.resume(await app.saved.match.load());
    const { table } = playerOf(app.stack.top, clock);
    const ben = await join('Ben');
    expect(ben.screen()).toMatchObject({ seat: 1, isPaused: true });
    expect(table().absences.map(({ seat }) => seat)).toEqual([0, 2]);
  });
});

describe('serves', () => {
  test('are held longer only while a phone is seated', async () => {
    const { app, anna, ben, fill, match, clock } = await inMatch();
    fill(2);
    clock.advance(289);
    expect(match().phase.round.serves).toEqual([]);
    clock.advance(1);
    expect(match().phase.round.serves).toHaveLength(1);

    for (const { token } of [anna, ben]) app.phones.remove(token);
    app.stack.top.rematch();
    clock.advance(3000);
    const next = playerOf(app.stack.top, clock);
    next.fill(2);
    clock.advance(40);
    expect(next.match().phase.round.serves.map(({ seat }) => seat)).toContain(2);
  });

  test('a back-dated one gains 250 ms', async () => {
    const { anna, table, match, settle } = await inMatch();
    anna.fold(EAST);
    await settle(5000);
    const now = table().timekeeper.now();
    anna.cloth.act({ type: 'serve' }, anna.now() - 4000);
    await settle(300);
    expect(match().phase.round.serves).toEqual([{ seat: 0, at: now - 250 }]);
  });

  test('20 ms apart are ranked rightly 99 times in 100, with 150 ms of jitter and clocks minutes off', async () => {
    const dice = new Dice(luckOf(16));
    const orders = [
      [0, 1, 2],
      [0, 2, 1],
      [1, 0, 2],
      [1, 2, 0],
      [2, 0, 1],
      [2, 1, 0],
    ];
    const trials = 300;
    let wrong = 0;
    for (let trial = 0; trial < trials; trial++) {
      const { anna, ben, act, match, clock } = await inMatch('family', {
        delay: () => dice.pick(range(0, 150)),
      });
      const serves = [anna.serve, ben.serve, () => act(2, { type: 'serve' })];
      for (const phone of [anna, ben]) phone.fold(EAST);
      act(2, { type: 'move', move: EAST });
      clock.advance(1000);
      const order = orders[trial % orders.length];
      for (const seat of order) {
        serves[seat]();
        clock.advance(20);
      }
      clock.advance(500);
      if (`${match().phase.round.serves.map(({ seat }) => seat)}` !== `${order}`) wrong++;
    }
    expect(wrong).toBeLessThanOrEqual(trials / 100);
  });
});

describe('in a tournament', () => {
  async function atTournament(tournament) {
    const world = testApp();
    world.app.saved.tournament.setState(tournament, true);
    const activity = new TournamentActivity(world.app, { isOrganised: true });
    world.app.stack.open(activity);
    const network = connectPhones(world);
    await network.open();
    return { ...world, ...network, activity, saved: world.app.saved.tournament };
  }

  test('players sign up, are told when they are next, and find their seats', async () => {
    const { app, activity, saved, join, settle } = await atTournament({
      ...newTournament(1),
      seats: 3,
    });
    const phones = {};
    for (const name of 'ABCDEFGHI') phones[name] = await join(name);
    expect(phones.A.screen()).toMatchObject({ turn: 'signedUp' });
    saved.setState(begin, true);
    await settle();
    const { entrants, heats } = saved.getState();
    const phonesOf = ({ players }) =>
      players.map((player) => phones[entrants.find(({ id }) => id === player).name]);
    expect(
      heats.slice(0, 3).map((heat) => phonesOf(heat).map((phone) => phone.screen().turn)),
    ).toEqual(['next', 'soon', 'later'].map((turn) => [turn, turn, turn]));

    activity.seatNextHeat();
    await settle();
    const playing = phonesOf(nextHeatOf(saved.getState()));
    for (const phone of playing) phone.host.act({ type: 'ready', isReady: true });
    await settle(2100);
    expect(playing.map((phone) => phone.screen().seat)).toEqual([0, 1, 2]);
    expect(phonesOf(heats[1])[0].screen().turn).toBe('soon');
    expect(app.stack.all).toHaveLength(3);
  });

  test('a name that is on the list is taken only when its player says so', async () => {
    const { saved, join, settle } = await atTournament(withEntrant(newTournament(1), 'Anna'));
    const phone = await join('anna');
    expect(phone.screen().refusal).toMatchObject({ fault: 'repeat', mayClaim: true });
    phone.host.act({ type: 'name', name: 'anna', isClaim: true });
    await settle();
    expect([phone.screen().type, saved.getState().entrants.length]).toEqual(['tournament', 1]);

    const other = await join('Anna');
    other.host.act({ type: 'name', name: 'Anna', isClaim: true });
    await settle();
    expect(other.screen()).toMatchObject({ type: 'name', refusal: { fault: 'repeat' } });
  });

  test('its code and its phones last through a crash', async () => {
    const before = await atTournament(newTournament(1));
    const { token } = await before.join('Anna');
    const { secret, code } = before.app.phones.state.getState();
    const { output, newPhone, settle } = await atTournament(before.saved.getState());
    expect(output.toPhones).toContainEqual({ type: 'allow', secret, code, tokens: [token] });
    const phone = newPhone(token);
    await settle();
    expect(phone.host.state.getState().view).toMatchObject({
      name: 'Anna',
      screen: { turn: 'signedUp' },
    });
  });
});
