import { create } from 'zustand';
import { useOwnMenu } from '../../art/dishes.ts';
import { showOwnMenu } from '../../art/pictures.ts';
import { type Cafe, kioskShell } from '../../platform/kiosk.ts';
import { useKiosk } from './kiosk.ts';

/** Pictures may be copied in, mended or replaced while the kiosk runs. */
const CHECK_EVERY_MS = 5000;

export const useCafe = create<Omit<Cafe, 'menu'>>(() => ({ logoUrl: null, refusals: [] }));

let following: Promise<void> = Promise.resolve();

/** Loads the café's logo and menu, and follows them for the life of the window. */
export async function loadCafe(): Promise<void> {
  await follow('readCafe');
  const checkForEver = async (): Promise<void> => {
    await checkCafe();
    setTimeout(checkForEver, CHECK_EVERY_MS);
  };
  void checkForEver();
  useKiosk.subscribe(({ settings }, { settings: before }) => {
    if (settings.logo !== before.logo || !isSame(settings.menu, before.menu)) void checkCafe();
  });
}

/** Resolves when the screen shows what the settings name, or what stays in its place. */
export function checkCafe(): Promise<void> {
  return follow('checkCafe');
}

function follow(call: 'readCafe' | 'checkCafe'): Promise<void> {
  following = following
    .then(async () => show(await kioskShell().call(call)))
    .catch((error) => console.warn('The café’s pictures stay as they were', error));
  return following;
}

async function show({ menu, ...rest }: Cafe): Promise<void> {
  if (!isSame(rest, useCafe.getState())) useCafe.setState(rest);
  if (!isSame(menu, useOwnMenu.getState().ownMenu)) await showOwnMenu(menu);
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
