import type { ReactNode } from 'react';
import type { SeatTable } from '../activities/match/matchTable.ts';
import { clothViewOf } from '../activities/match/matchTable.ts';
import type { Activity, ClothView, TableView } from '../app/activity.ts';
import { clothView } from '../app/activity.ts';
import type { App } from '../app/createApp.ts';
import type { MatchScreen } from '../app/phones/phoneView.ts';
import type { InputPolicy } from '../input/policy.ts';
import { derive, type Get, type Store } from '../platform/store.ts';
import type { PhoneLayout } from '../table/layout/phone.ts';
import { layOutPhone } from '../table/layout/phone.ts';
import type { Connection } from './connection.ts';
import type { HostMirror } from './hostMirror.ts';
import { PhoneCloth } from './phoneCloth.ts';
import { PhoneScreens } from './screens/PhoneScreens.tsx';

/** All that goes on on a phone. The game says which screen it shows. */
export class PhoneActivity implements Activity {
  readonly cloth: PhoneCloth;
  readonly layout: Store<PhoneLayout>;
  /** Null outside a match, and once it is over. */
  readonly table: Store<SeatTable | null>;
  readonly view: Store<TableView>;
  readonly input: InputPolicy = {
    allows: () => true,
    isRoundOn: () => this.table.getState() !== null && this.cloth.mayFold(),
  };
  readonly Screen = (): ReactNode => <PhoneScreens phone={this} />;
  private checkedAt: number | null = null;

  constructor(
    private readonly app: App,
    readonly connection: Connection,
    readonly host: HostMirror,
  ) {
    this.cloth = new PhoneCloth(app.clock, host);
    this.layout = derive((get) => layOutPhone(get(app.viewport)));
    this.table = derive((get) => {
      const screen = get(host.state).view?.screen;
      return screen?.type === 'match' && screen.match.phase.name !== 'over'
        ? this.tableOf(screen, get)
        : null;
    });
    this.view = derive((get) => {
      const cloth = this.clothOnShow(get);
      return { layout: null, mats: cloth ? [{ frame: get(this.layout).seat.mat, cloth }] : [] };
    });
    const ownMenu = derive(
      (get) => get(host.state).view?.ownMenu ?? null,
      (a, b) => JSON.stringify(a) === JSON.stringify(b),
    );
    ownMenu.subscribe((menu) => void app.pictures.showOwnMenu(menu));
  }

  back(): void {}

  pause(): void {}

  dispose(): void {}

  private clothOnShow(get: Get): ClothView | null {
    const screen = get(this.host.state).view?.screen;
    const table = get(this.table);
    if (screen?.type === 'lobby') return clothView(screen.player, this.cloth);
    return table && screen?.type === 'match' ? clothViewOf(table, screen.seat) : null;
  }

  /** It has only its own seat, so every seat's entry is that one. */
  private tableOf(
    { match, participants, isPaused, refusedFolds, seat }: MatchScreen,
    get: Get,
  ): SeatTable {
    const { cloth, host } = this;
    const hintsFor = get(cloth.hintsFor);
    this.checkedAt = match.phase.name === 'check' ? (this.checkedAt ?? this.app.clock.now()) : null;
    return {
      match,
      participants,
      isPaused,
      cloths: participants.map(() => cloth),
      mayFold: participants.map(() => cloth.mayFold()),
      hintsFor: participants.map(() => hintsFor),
      refusedFolds: { [seat]: refusedFolds },
      checkedAt: this.checkedAt ?? -Infinity,
      timekeeper: { now: () => host.now(), isPaused },
      send: (request) => request.type === 'play' && host.act(request.action, request.at),
    };
  }
}
