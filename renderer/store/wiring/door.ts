import { pressControl } from '../../input/controls.ts';
import { type Device, kindOf } from '../../input/device.ts';
import { systemPointer } from '../../platform/mice.ts';
import { SYSTEM_CLOCK } from '../../referee/clock.ts';
import { isSeatable, useDevices } from '../devices.ts';
import { stepLanguage } from '../kiosk/doorLanguage.ts';
import { callOperator } from '../kiosk/operator.ts';
import type { Sign } from '../kiosk/signs.ts';
import { isWaitingForVisitors, useStage } from '../kiosk/stage.ts';
import { openLobby } from '../lobby.ts';
import { useViewport } from '../viewport.ts';
import { offerSeat } from './whereabouts.ts';

const OPERATOR_HOLD_MS = 3000;
/** A mouse and the system's pointer may put one click's time this far apart. */
const ECHO_MS = 1000;
/** The side of the operator's corner, as a share of the window's shorter side. */
const CORNER_SHARE = 0.12;

/**
 * Lets visitors in with any press, and the operator with a long one in the right place. Arrows only
 * step through the languages.
 */
export class Door {
  /** One click is heard twice, from its mouse and from the system's pointer, in either order. */
  private readonly knocking = new Set<Device>();
  private openedAt = -Infinity;
  private cancelHold: (() => void) | undefined;

  take(sign: Sign): void {
    if (sign.type === 'down' && sign.step && isWaitingForVisitors()) stepLanguage(sign.step);
    else if (sign.type === 'down' && (isWaitingForVisitors() || this.isEcho(sign)))
      this.knock(sign);
    if (sign.type !== 'up') return;
    this.cancelHold?.();
    // On the release, or the operator's hold would begin a visit.
    if (this.knocking.delete(sign.device)) this.admit(sign);
  }

  private isEcho({ device, at }: Sign): boolean {
    const isMouse = device === 'systemMouse' || kindOf(device) === 'mouse';
    return isMouse && !useDevices.getState().holdsPointer && at - this.openedAt < ECHO_MS;
  }

  private knock(sign: Sign): void {
    this.knocking.add(sign.device);
    if (!isForOperator(sign)) return;
    this.cancelHold?.();
    this.cancelHold = SYSTEM_CLOCK.after(OPERATOR_HOLD_MS, () => {
      this.knocking.clear();
      if (isWaitingForVisitors()) callOperator();
    });
  }

  private admit({ device, at }: Sign): void {
    if (isWaitingForVisitors()) {
      if (kindOf(device) === 'mouse') pressUnderSystemPointer();
      openLobby();
      this.openedAt = at;
    }
    if (useStage.getState().stage !== 'visit') return;
    if (isSeatable(device)) offerSeat(device);
    if (!useDevices.getState().trouble && !systemPointer.isHeld()) systemPointer.hold();
  }
}

/** A mouse may tell of a whole click before the system's pointer does, when its target is gone. */
function pressUnderSystemPointer(): void {
  const control = document.querySelector('[data-under-pointer]');
  if (control) pressControl(control, { device: 'systemMouse', at: SYSTEM_CLOCK.now() });
}

function isForOperator({ position, isStart }: Sign): boolean {
  const { width, height } = useViewport.getState();
  const side = CORNER_SHARE * Math.min(width, height);
  return position ? position.x < side && position.y < side : isStart === true;
}
