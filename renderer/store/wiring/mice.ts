import { type Device, kindOf } from '../../input/device.ts';
import { type Leash, type MouseFeel, RawMouse } from '../../input/rawMouse.ts';
import type { SeatPointerEvent } from '../../input/seatPointer.ts';
import { centreOf, ORIGIN } from '../../layout/geometry.ts';
import { middleOf } from '../../layout/mat.ts';
import { inNextFrame } from '../../platform/frames.ts';
import {
  listenToMice,
  type MiceEvent,
  type MiceTrouble,
  systemPointer,
} from '../../platform/mice.ts';
import { cursors, type Mouse, mouseWatchers, useDevices } from '../devices.ts';
import { type GameState, shareMenus, useGame } from '../game.ts';
import { changeGuest, useLobby } from '../lobby.ts';
import { useSpread } from '../spread.ts';
import { useViewport } from '../viewport.ts';
import { isRoundOn, seatLayoutOf, turnsOf, unplug } from './whereabouts.ts';

const USUAL_FEEL: MouseFeel = { speed: 1, isLeftHanded: false };

/** Reads each mouse by itself, for as long as the lobby, one of its matches or a kiosk is open. */
export class Mice {
  private readonly mice = new Map<Device, RawMouse>();
  private stopReading: (() => void) | null = null;

  constructor(private readonly emit: (event: SeatPointerEvent) => void) {
    useGame.subscribe(({ menu, table }, previous) => {
      // A kiosk tries a reader that has failed again, at each match of its attract loop.
      const isNewLoop = menu === 'attract' && table?.session !== previous.table?.session;
      if (menu !== previous.menu || isNewLoop) this.follow(menu);
    });
    this.follow(useGame.getState().menu);
    useSpread.subscribe(() => this.leashAll());
    useDevices.subscribe(() => this.leashAll());
  }

  /** Fetches a cursor to the seat that it has just taken. */
  goHome(device: Device): void {
    this.mice.get(device)?.goHome();
  }

  private follow(menu: GameState['menu']): void {
    if (menu !== 'lobby' && menu !== 'attract') this.stop();
    else if (!this.stopReading) this.start();
    if (menu === 'attract') this.handBack();
  }

  /** The reader runs on between a kiosk's visits, so that the next click is never missed. */
  private handBack(): void {
    systemPointer.free();
    useDevices.setState(({ mice }) => ({
      mice: mice.map((mouse) => ({ ...mouse, ...USUAL_FEEL })),
    }));
  }

  private start(): void {
    useDevices.setState({ trouble: listenToMice ? null : 'browser' });
    this.stopReading = listenToMice?.((events) => this.takeAll(events)) ?? null;
  }

  private stop(): void {
    this.stopReading?.();
    this.stopReading = null;
    for (const mouse of this.mice.values()) mouse.setLeash(null);
    this.mice.clear();
    useDevices.setState({ mice: [], trouble: null });
    systemPointer.free();
  }

  private takeAll(events: readonly MiceEvent[]): void {
    for (const event of events) if (this.stopReading) this.take(event);
    inNextFrame('input', this.flushAll);
  }

  private readonly flushAll = (): void => {
    for (const mouse of this.mice.values()) mouse.flush();
  };

  private take(event: MiceEvent): void {
    if (event.type === 'ready') {
      for (const mouse of this.mice.values()) mouse.drop();
      // A reader that starts again must not take back a pointer that Esc has freed.
      if (this.mice.size === 0 && useGame.getState().menu === 'lobby') systemPointer.hold();
    } else if (event.type === 'trouble') {
      this.fallBack(event.trouble);
    } else {
      const device: Device = `mouse-${event.device}`;
      if (event.type === 'added') this.add(device, event.name);
      else if (event.type === 'removed') this.remove(device);
      else {
        for (const watcher of mouseWatchers) watcher(device, event);
        this.mice.get(device)?.take(event);
      }
    }
  }

  private add(device: Device, name: string): void {
    if (this.mice.has(device)) return;
    const output = {
      emit: this.emit,
      show: cursors.show.bind(cursors, device),
      flare: () => cursors.flare(device),
    };
    this.mice.set(device, new RawMouse(device, output));
    useDevices.setState(({ mice }) => ({
      mice: [...mice, { device, name, ...USUAL_FEEL }],
    }));
  }

  private remove(device: Device): void {
    this.mice.get(device)?.setLeash(null);
    this.mice.delete(device);
    useDevices.setState(({ mice }) => ({ mice: mice.filter((mouse) => mouse.device !== device) }));
    unplug(device);
  }

  /** Everybody keeps their seat, and plays it with the system's one pointer. */
  private fallBack(trouble: MiceTrouble): void {
    useGame.getState().table?.session.seating.shareSystemMouse();
    useLobby.getState().seats.forEach((guest, seat) => {
      if (guest?.device && kindOf(guest.device) === 'mouse')
        changeGuest(seat, { device: 'systemMouse' });
    });
    this.stop();
    shareMenus();
    useDevices.setState({ trouble });
  }

  private leashAll(): void {
    const { mice, holdsPointer } = useDevices.getState();
    for (const mouse of mice)
      this.mice.get(mouse.device)?.setLeash(holdsPointer ? leashOf(mouse) : null);
  }
}

/** During a round a cursor keeps to its seat, and a mouse without a seat has none. */
function leashOf({ device, speed, isLeftHanded }: Mouse): Leash | null {
  const window = useViewport.getState();
  const everywhere = { ...ORIGIN, ...window };
  const seat = seatLayoutOf(device);
  // In a kiosk's lesson no mouse has a seat, and any may fold.
  if (isRoundOn() && !seat && !useGame.getState().practice) return null;

  const emptyMat = useSpread.getState().mats.find(({ cloth }) => !cloth)?.frame;
  const homeMat = seat?.mat ?? emptyMat;
  return {
    speed,
    isLeftHanded,
    window,
    bounds: isRoundOn() && seat ? seat.bounds : everywhere,
    home: homeMat ? middleOf(homeMat) : centreOf(everywhere),
    turns: turnsOf(device),
  };
}
