import { ButtonPlayer, type ButtonSurroundings, type Selection } from '../../input/buttonPlayer.ts';
import type { Device } from '../../input/device.ts';
import { listenToGamepads } from '../../input/gamepads.ts';
import { FOCUS, listenToKeyboard } from '../../input/keyboard.ts';
import { cursors, noteUse, padWatchers, useDevices } from '../devices.ts';
import { goBack } from '../pausing.ts';
import { showTap } from '../taps.ts';
import { isRoundOn, offerSeat, placesFor, turnsOf, unplug } from './whereabouts.ts';

/** Where on a control a pad's cursor points, as shares of its width and height: clear of its text. */
const CURSOR_SPOT = { x: 0.88, y: 0.7 };

/** Plugs the keyboard and the pads into the game, for the life of the window. */
export function connectButtons(): void {
  window.addEventListener('keydown', () => noteUse('keyboard'), { capture: true });
  listenToKeyboard(new ButtonPlayer('keyboard', 'serve', FOCUS, surroundingsOf('keyboard')));

  const pads = new Map<Device, ButtonPlayer>();
  const publishPads = (): void => useDevices.setState({ pads: [...pads.keys()] });
  listenToGamepads({
    onButton: (device, button, isDown, at) => {
      const pad = pads.get(device);
      if (!pad) {
        pads.set(
          device,
          new ButtonPlayer(device, 'over', cursorOf(device), surroundingsOf(device)),
        );
        publishPads();
      }
      noteUse(device);
      for (const watcher of padWatchers) watcher(device, button, isDown, at);
      if (isDown && offerSeat(device)) return;
      if (button !== 'pause') pads.get(device)?.[isDown ? 'press' : 'release'](button, at);
      else if (isDown) goBack(device);
    },
    onGone: (device) => {
      pads.get(device)?.releaseAll();
      pads.delete(device);
      publishPads();
      unplug(device);
    },
  });

  const reselect = (): void => {
    for (const pad of pads.values()) pad.reselect();
  };
  new MutationObserver(reselect).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ['disabled', 'inert'],
  });
  document.addEventListener('animationend', reselect);
  window.addEventListener('resize', reselect);
}

function surroundingsOf(device: Device): ButtonSurroundings {
  return {
    hands: () => placesFor(device)[0]?.hands,
    turns: () => turnsOf(device),
    isRoundOn,
    showTap: (tap) => showTap(device, tap),
  };
}

/** Several pads can be in the menus at once, so each has a cursor instead of the one focus. */
function cursorOf(device: Device): Selection {
  let selected: HTMLElement | null = null;
  return {
    get: () => selected,
    set: (control) => {
      selected = control;
      const box = control?.getBoundingClientRect();
      cursors.show(
        device,
        box
          ? { x: box.x + CURSOR_SPOT.x * box.width, y: box.y + CURSOR_SPOT.y * box.height }
          : null,
      );
    },
  };
}
