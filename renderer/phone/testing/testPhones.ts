import { phoneMessageSchema } from '../../../electron/phones/messages.ts';
import { PhoneClock } from '../../../electron/phones/phoneClock.ts';
import { FLAT } from '../../../engine/cloth/cloth.ts';
import { shortestFolds } from '../../../engine/puzzle/search.ts';
import { Home } from '../../activities/home/Home.tsx';
import { cardOnShow } from '../../activities/match/matchTable.ts';
import { playerOf } from '../../activities/match/testing/testMatch.ts';
import { parseView } from '../../app/phones/phoneView.ts';
import { testApp } from '../../app/testing/testApp.ts';
import { HostMirror } from '../hostMirror.ts';
import { PhoneCloth } from '../phoneCloth.ts';

/** The server's clock is this far ahead of the game's. */
const SERVER_AHEAD_MS = 7_654_321;

/**
 * Stands in for the server and the network, between a test's app and the phones' own code. `delay`
 * gives each message's time on the way. Like a socket, it keeps their order.
 */
export function connectPhones(world, delay = () => 0) {
  const { app, clock, listeners, output } = world;
  const phones = new Map();
  const tellHost = (message) => listeners.phones(message);
  const serverNow = () => clock.now() + SERVER_AHEAD_MS;
  const line = () => {
    let lastAt = 0;
    return (deliver) => {
      lastAt = Math.max(lastAt, clock.now() + delay());
      clock.after(lastAt - clock.now(), deliver);
    };
  };

  output.onToPhones = (message) => {
    if (message.type === 'open')
      clock.after(0, () =>
        tellHost({ type: 'listening', address: '127.0.0.1', port: 4417, others: [] }),
      );
    if (message.type === 'ping') tellHost({ ...message, type: 'pong', answeredAt: serverNow() });
    if (message.type === 'show') phones.get(message.token)?.show(message.view);
  };

  /** `aheadMs` is how far its clock is off. */
  function newPhone(token = `token ${phones.size}`, aheadMs = 0) {
    const [up, down] = [line(), line()];
    const ownClock = {
      now: () => clock.now() + aheadMs,
      after: (ms, callback) => clock.after(ms, callback),
    };
    let connection = null;
    const send = (sent) => {
      const mine = connection;
      const message = phoneMessageSchema.parse(JSON.parse(JSON.stringify(sent)));
      up(() => {
        if (!mine || mine !== connection) return;
        tellHost({
          type: 'message',
          token,
          message:
            message.type === 'act'
              ? { ...message, at: mine.timeOf(message.at, serverNow()) }
              : message,
        });
      });
    };
    const ping = (mine) => {
      const askedAt = serverNow();
      down(() => {
        const answeredAt = ownClock.now();
        up(() => {
          mine.notePong({ askedAt, answeredAt }, serverNow());
          clock.after(mine.nextWait(), () => mine === connection && ping(mine));
        });
      });
    };
    const host = new HostMirror(ownClock, send);
    const cloth = new PhoneCloth(ownClock, host);
    const phone = {
      token,
      host,
      cloth,
      send,
      now: ownClock.now,
      heard: [],
      screen: () => host.state.getState().view?.screen,
      hand: () => cloth.hand.getState(),
      fold: (move) => cloth.act({ type: 'move', move }, ownClock.now()),
      serve: () => cloth.act({ type: 'serve' }, ownClock.now()),
      fill: () => {
        for (const move of shortestFolds(
          FLAT,
          cardOnShow(phone.screen(), phone.screen().seat).order,
        ))
          phone.fold(move);
      },
      show: (text) => {
        const mine = connection;
        phone.heard.push(text);
        down(() => mine && mine === connection && host.receive(parseView(text)));
      },
      connect: () => {
        connection = new PhoneClock();
        tellHost({ type: 'connected', token });
        ping(connection);
      },
      lose: () => {
        connection = null;
        host.noteLost();
        tellHost({ type: 'disconnected', token });
      },
    };
    phones.set(token, phone);
    phone.connect();
    return phone;
  }

  const settle = (ms = 0) =>
    clock
      .advanceAsync(ms)
      .then(() => clock.advanceAsync(0))
      .then(() => clock.advanceAsync(0));
  return {
    newPhone,
    settle,
    open: async () => {
      app.phones.open();
      await settle();
    },
    join: async (name, aheadMs) => {
      const phone = newPhone(undefined, aheadMs);
      phone.host.act({ type: 'name', name, isClaim: false });
      await settle();
      await settle();
      return phone;
    },
  };
}

/** A lobby at home that has been opened to phones. */
export async function lobbyWithPhones({ delay, files } = {}) {
  const world = testApp({ files });
  const home = new Home(world.app);
  const lobby = home.newLobby();
  world.app.stack.open(lobby);
  world.pointerLock.hold();
  const network = connectPhones(world, delay);
  await network.open();

  /** Gives the match's helpers, once its first order is showing. */
  const start = async (mode = 'family') => {
    home.party.choices.setState({ mode });
    for (const seat of lobby.awaitedSeats()) lobby.change(seat, { isReady: true });
    await network.settle(2000);
    const player = playerOf(world.app.stack.top, world.clock);
    if (mode !== 'race') await network.settle(3100);
    return player;
  };
  return { ...world, ...network, home, lobby, start };
}
