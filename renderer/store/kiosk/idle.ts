import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { seatsFolding } from '../../../engine/match/round.ts';
import type { Device } from '../../input/device.ts';
import { keptWithin } from '../../layout/geometry.ts';
import { shareMenus, useGame } from '../game.ts';
import { mayPlay } from '../guests.ts';
import { addBot, useLobby } from '../lobby.ts';
import { useSpread } from '../spread.ts';
import { useKiosk } from './kiosk.ts';
import type { Sign } from './signs.ts';
import { useStage } from './stage.ts';
import { Vigil, type Warnings } from './vigil.ts';
import { endVisit } from './visit.ts';

const TICK_MS = 250;
/** A menu whose driver has been still this long is opened to everybody. */
const DRIVER_MS = 15_000;
const NO_WARNINGS: Warnings = { kiosk: null, seats: [] };

export const useWarnings = create<Warnings>(() => NO_WARNINGS);

/** Gives a seat that is left alone to a bot, and a kiosk that is left alone back to its attract loop. */
export class Idleness {
  private vigil = new Vigil();
  private driverStillMs = 0;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor() {
    useStage.subscribe(({ stage }) => {
      clearInterval(this.timer);
      this.vigil = new Vigil();
      useWarnings.setState(NO_WARNINGS);
      // Ticks are counted, not timed, so that a machine that stalls sends nobody away.
      if (stage === 'visit') this.timer = setInterval(() => this.tick(), TICK_MS);
    });
  }

  take(sign: Sign): void {
    this.vigil.stir(hemStirredBy(sign));
    if (sign.device === driverNow()) this.driverStillMs = 0;
  }

  private tick(): void {
    const { idleSeconds } = useKiosk.getState().settings;
    const warnings = this.vigil.pass(TICK_MS, awaitedHems(), idleSeconds);
    const shown = useWarnings.getState();
    if (warnings.kiosk !== shown.kiosk || !shallow(warnings.seats, shown.seats))
      useWarnings.setState(warnings);

    this.driverStillMs = driverNow() ? this.driverStillMs + TICK_MS : 0;
    if (this.driverStillMs >= DRIVER_MS) shareMenus();

    if (warnings.kiosk === 0) endVisit();
    else this.replaceAbsentees(warnings);
  }

  private replaceAbsentees({ seats }: Warnings): void {
    seats.forEach((warning, hem) => {
      if (warning !== 0) return;
      this.vigil.renewSeat(hem);
      giveToBot(hem);
    });
  }
}

function driverNow(): Device | null {
  const { dialog, table } = useGame.getState();
  return (dialog ?? table?.session.pauseMenu)?.driver ?? null;
}

/** A device that several seats share, as fingers are, counts for the seat that it is over. */
function hemStirredBy({ device, position }: Sign): number | null {
  const { mats, layout } = useSpread.getState();
  const own = mats.flatMap(({ cloth }, seat) =>
    cloth && mayPlay(cloth.guest, device) ? [{ seat, hem: cloth.guest.hem }] : [],
  );
  const isUnder = ({ seat }: { seat: number }): boolean => {
    const bounds = layout?.seats[seat].bounds;
    return !!bounds && !!position && shallow(keptWithin(bounds, position), position);
  };
  return (own.length === 1 ? own[0] : own.find(isUnder))?.hem ?? null;
}

/** The people whom the others are waiting for. */
function awaitedHems(): number[] {
  const { table, practice, dialog } = useGame.getState();
  if (dialog || practice || table?.isPaused) return [];
  const awaited = table
    ? seatsFolding(table.match).map((seat) => table.guests[seat])
    : useLobby.getState().seats.filter((guest) => !guest?.isReady);
  return awaited.flatMap((guest) => (guest?.kind === 'person' ? [guest.hem] : []));
}

function giveToBot(hem: number): void {
  const { table } = useGame.getState();
  if (table) table.session.seating.giveToBot(table.guests.findIndex((guest) => guest.hem === hem));
  else addBot(hem);
}
