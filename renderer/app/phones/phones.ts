import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { onOneLine } from '../../../engine/practice/names.ts';
import type { Pictures } from '../../art/pictures.ts';
import { every } from '../../platform/clock.ts';
import { MOST_PHONES } from '../../platform/phones.ts';
import type { PhoneAction, PhoneMessage, ServerMessage } from '../../platform/shell.ts';
import { derive, type Get, type Stop, type Store, stopAll } from '../../platform/store.ts';
import type { Devices } from '../devices/devices.ts';
import type { Services } from '../services.ts';
import type { ActivityStack } from '../stack.ts';
import { newSession } from './newSession.ts';
import { PhoneChannel, type Situation } from './phoneChannel.ts';
import { refusalOfName } from './phoneNames.ts';
import { hasJoined, type Phone, type PhonePlace, type PhoneTable } from './phoneTable.ts';
import { ServerLink } from './serverLink.ts';

const LOST_CHECK_MS = 1000;
/** Phones that have gone are remembered too. Past this, the one that is longest gone is forgotten. */
const MOST_KNOWN = MOST_PHONES + 8;

export interface PhonesState {
  /** Both are empty while no phones are asked for. */
  readonly secret: string;
  readonly code: string;
  readonly phones: readonly Phone[];
}

/** A kiosk's are stricter than these. */
export interface PhoneRules {
  readonly areAllowed: boolean;
  /** Somebody at the screen has to let each phone in. */
  readonly needAdmission: boolean;
}

interface PhonesContext extends Pick<Services, 'phoneLink' | 'clock'> {
  readonly stack: ActivityStack;
  readonly devices: Devices;
  readonly pictures: Pictures;
}

const OFF: PhonesState = { secret: '', code: '', phones: [] };

/** The phones at the table: who they are, and which activity each belongs to. */
export class Phones {
  readonly state = createStore<PhonesState>(() => OFF);
  readonly rules = createStore<PhoneRules>(() => ({ areAllowed: true, needAdmission: false }));
  readonly mayBeAdded: Store<boolean>;
  readonly server: ServerLink;
  /** The top one first. */
  private readonly tables: Store<readonly PhoneTable[]>;
  /** By token. */
  private readonly channels = new Map<string, PhoneChannel>();
  private stops: readonly Stop[] = [];
  private lastNumber = 0;
  private isUpdateDue = false;

  constructor(private readonly context: PhonesContext) {
    const { stack, phoneLink, clock } = context;
    this.tables = derive(
      (get) =>
        get(stack.activities)
          .flatMap(({ phones }) => phones ?? [])
          .reverse(),
      shallow,
    );
    this.mayBeAdded = derive((get) => get(this.rules).areAllowed && get(this.tables).length > 0);
    this.server = new ServerLink(phoneLink, clock, (message) => this.hear(message));
  }

  /** Starts listening, unless it does already. It ends by itself when the table is left. */
  open(): void {
    const { status } = this.server.state.getState();
    if (!this.mayBeAdded.getState()) return;
    if (status === 'off') this.begin();
    if (status === 'off' || status === 'failed') this.server.open({});
  }

  admit(token: string): void {
    this.change(token, { isAdmitted: true });
    this.join(token, false);
  }

  remove(token: string): void {
    const phone = this.phoneWith(token);
    if (!phone) return;
    this.channels.get(token)?.dispose();
    this.channels.delete(token);
    this.state.setState(({ phones }) => ({ phones: phones.filter((other) => other !== phone) }));
    this.server.tell({ type: 'remove', token });
    this.unseat(phone);
  }

  /** For a table whose seats are kept for certain names. */
  offerSeats(): void {
    for (const { token } of this.state.getState().phones) {
      this.change(token, { wantsSeat: true });
      this.offerSeat(token);
    }
  }

  private begin(): void {
    const { clock, pictures } = this.context;
    const owner = this.tables.getState().at(-1);
    const { secret, code, phones } = this.sessionStore?.read() ?? newSession();
    this.state.setState({ secret, code });
    for (const { token, name } of phones) this.add(token, { name, isAdmitted: true });

    const isOver = derive((get) => !get(this.mayBeAdded) || get(this.tables).at(-1) !== owner);
    this.stops = [
      isOver.subscribe(() => this.end()),
      every(clock, LOST_CHECK_MS, () => this.updateSoon()),
      this.tables.subscribe(() => this.updateSoon()),
      this.state.subscribe(() => this.updateSoon()),
      pictures.ownMenu.subscribe(() => this.allow()),
    ];
    this.updateSoon();
  }

  private end(): void {
    const { phones } = this.state.getState();
    stopAll(this.stops);
    this.server.close();
    for (const { token } of phones) this.remove(token);
    this.state.setState(OFF, true);
  }

  private get sessionStore(): PhoneTable['session'] {
    return this.tables.getState().find(({ session }) => session)?.session;
  }

  private allow(): void {
    const { secret, code, phones } = this.state.getState();
    this.server.tell({ type: 'allow', secret, code, tokens: phones.map(({ token }) => token) });
  }

  private hear(message: ServerMessage): void {
    switch (message.type) {
      case 'listening':
      case 'trouble':
        for (const { token, lostAt } of this.state.getState().phones)
          if (lostAt === null) this.lose(token);
        this.allow();
        break;
      case 'connected':
        this.connect(message.token);
        break;
      case 'disconnected':
        this.lose(message.token);
        break;
      case 'message':
        this.take(message.token, message.message);
    }
  }

  private connect(token: string): void {
    if (!this.phoneWith(token))
      this.add(token, { name: '', isAdmitted: !this.rules.getState().needAdmission });
    this.channels.get(token)?.startOver();
    this.change(token, { lostAt: null });
    this.offerSeat(token);
  }

  private lose(token: string): void {
    const phone = this.phoneWith(token);
    this.channels.get(token)?.startOver();
    this.change(token, { lostAt: this.context.clock.now() });
    if (phone?.name === '') this.remove(token);
  }

  private add(token: string, known: Pick<Phone, 'name' | 'isAdmitted'>): void {
    const { phones } = this.state.getState();
    const [longestGone] = phones
      .filter((one) => one.lostAt !== null && !this.channels.get(one.token)?.seat)
      .sort(
        (a, b) => Number(hasJoined(a)) - Number(hasJoined(b)) || (a.lostAt ?? 0) - (b.lostAt ?? 0),
      );
    if (phones.length >= MOST_KNOWN && longestGone) this.remove(longestGone.token);

    const device = `phone-${++this.lastNumber}` as const;
    const phone = {
      ...known,
      device,
      token,
      refusal: null,
      wantsSeat: true,
      lostAt: this.context.clock.now(),
    };
    this.state.setState((state) => ({ phones: [...state.phones, phone] }));
    const own = derive((get) => get(this.state).phones.find((one) => one.token === token) ?? phone);
    this.channels.set(
      token,
      new PhoneChannel(
        (get) => this.situationOf(get(own), get),
        () => this.updateSoon(),
      ),
    );
  }

  private situationOf(phone: Phone, get: Get): Situation {
    const ownMenu = get(this.context.pictures.ownMenu)?.map(({ name, url }) => ({
      name,
      url: `/dishes/${url.split('/').at(-1)}`,
    }));
    return { ...this.placeOf(phone, get), name: phone.name, ownMenu: ownMenu ?? null };
  }

  private placeOf(phone: Phone, get: Get): PhonePlace {
    const { name, refusal, isAdmitted } = phone;
    if (name === '' || refusal) return { screen: { type: 'name', refusal, isSignUp: false } };
    if (!isAdmitted) return { screen: { type: 'asking' } };
    for (const table of get(this.tables)) {
      const place = table.placeOf(phone, get);
      if (place) return place;
    }
    return { screen: { type: 'waiting', placeInQueue: null, maySit: false } };
  }

  private take(token: string, message: PhoneMessage): void {
    const { devices, clock } = this.context;
    const phone = this.phoneWith(token);
    const channel = this.channels.get(token);
    if (!phone || !channel || (message.type === 'act' && !channel.isNew(message))) return;
    // Only a player's doing counts as somebody being there.
    if (channel.seat && (message.type === 'act' || message.flap))
      devices.report({ source: 'phone', device: phone.device, at: clock.now() });
    if (message.type === 'carry') {
      channel.carry(message.flap);
      return;
    }
    const { action, epoch, at } = message;
    if (action.type === 'name') this.takeName(phone, action);
    else if (action.type === 'sit' || action.type === 'stand')
      this.setWantsSeat(phone, action.type === 'sit');
    else channel.act(action, epoch, this.server.timeOf(at));
    this.updateSoon();
  }

  private setWantsSeat(phone: Phone, wantsSeat: boolean): void {
    this.change(phone.token, { wantsSeat });
    if (wantsSeat) this.offerSeat(phone.token);
    else this.unseat(phone);
  }

  private takeName({ token }: Phone, typed: Extract<PhoneAction, { type: 'name' }>): void {
    if (!this.channels.get(token)?.isAskedForName) return;
    const name = onOneLine(typed.name).normalize();
    const others = this.state
      .getState()
      .phones.filter((other) => other.token !== token && !other.refusal);
    this.change(token, { name, refusal: refusalOfName(name, others) });
    this.join(token, typed.isClaim);
  }

  private join(token: string, isClaim: boolean): void {
    const phone = this.phoneWith(token);
    if (!phone || !hasJoined(phone)) return;
    const table = this.tables.getState().find(({ takeName }) => takeName);
    this.change(token, { refusal: table?.takeName?.(phone.name, isClaim) ?? null });
    this.offerSeat(token);
  }

  private offerSeat(token: string): void {
    const phone = this.phoneWith(token);
    if (phone && hasJoined(phone) && phone.wantsSeat && phone.lostAt === null)
      this.tables.getState().some((table) => table.offerSeat(phone));
  }

  private unseat({ device }: Phone): void {
    for (const table of this.tables.getState()) table.unseat(device);
  }

  private phoneWith(token: string): Phone | undefined {
    return this.state.getState().phones.find((phone) => phone.token === token);
  }

  private change(token: string, changes: Partial<Phone>): void {
    this.state.setState(({ phones }) => ({
      phones: phones.map((phone) => (phone.token === token ? { ...phone, ...changes } : phone)),
    }));
  }

  /** One thing that happens changes several stores, and a phone should hear of it once. */
  private updateSoon(): void {
    if (this.isUpdateDue) return;
    this.isUpdateDue = true;
    queueMicrotask(() => {
      this.isUpdateDue = false;
      this.update();
    });
  }

  private update(): void {
    const { secret, code, phones } = this.state.getState();
    if (secret === '') return;
    for (const { token, lostAt } of phones) {
      const channel = this.channels.get(token);
      const view = lostAt === null && channel?.takeNews();
      if (view) this.server.tell({ type: 'show', token, view });
      if (lostAt !== null) channel?.seat?.onLost(this.context.clock.now() - lostAt);
    }
    this.sessionStore?.write({
      secret,
      code,
      phones: phones.filter(hasJoined).map(({ token, name }) => ({ token, name })),
    });
  }
}
