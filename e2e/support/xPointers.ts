import { XPointer } from '../../scripts/lib/xPointer.ts';

/**
 * Plugs a real pointer into the X server on $DISPLAY. The game knows it as "`name` XTEST pointer".
 * Every call resolves once the server has handled it, and unplugging twice does no harm.
 */
export async function plugInMouse(name) {
  const pointer = await XPointer.plugIn(name);
  const delivering =
    (action) =>
    (...args) => {
      pointer[action](...args);
      return pointer.delivered();
    };
  let unplugged = null;
  return {
    name,
    move: delivering('move'),
    button: delivering('button'),
    wheel: delivering('wheel'),
    unplug() {
      unplugged ??= pointer.unplug();
      return unplugged;
    },
  };
}
