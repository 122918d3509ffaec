import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Configuration } from 'electron-builder';
import manifest from '../../package.json' with { type: 'json' };
import { LICENCES, ROOT } from '../lib/paths.ts';

export const NETWORK_USE =
  'It never uses the internet. While phones are asked for, it listens on the local network, and that traffic is not encrypted.';

const PROGRAM = '/opt/crease-cafe/crease-cafe';
const UDEV_RULE = path.join(ROOT, 'electron/mice/evdev/70-crease-cafe-mice.rules');
const KIOSK_UNIT = path.join(ROOT, 'electron/kiosk/crease-cafe-kiosk.service');

/** Each is in resources/linux of every package, and the deb also puts it in this folder. */
const SYSTEM_FILES = {
  [UDEV_RULE]: '/usr/lib/udev/rules.d',
  [KIOSK_UNIT]: '/usr/lib/systemd/user',
};

const MENU_ENTRY = {
  Type: 'Application',
  Name: 'Crease Café',
  Comment: manifest.description,
  Icon: 'crease-cafe',
  Categories: 'Game;LogicGame;',
  Keywords: 'cafe;fold;cloth;party;puzzle;',
  StartupWMClass: 'crease-cafe',
};
const MENU_ACTIONS = {
  kiosk: { Name: 'Start the kiosk', Exec: `${PROGRAM} --kiosk` },
  'set-pin': { Name: 'Set a new kiosk PIN', Exec: `${PROGRAM} --set-pin` },
};
const INSTALLED_ENTRY = { ...MENU_ENTRY, Actions: `${Object.keys(MENU_ACTIONS).join(';')};` };

export const LINUX: Configuration = {
  // electron-builder will not make a deb without a home page, and the game has none.
  extraMetadata: { homepage: '' },
  // The older AppImage runtime needs libfuse2, which Ubuntu no longer installs, and its menu entry
  // always says --no-sandbox.
  toolsets: { appimage: '1.0.3' },
  linux: {
    executableName: 'crease-cafe',
    syncDesktopName: true,
    category: MENU_ENTRY.Categories,
    extraResources: [
      ...Object.keys(SYSTEM_FILES).map((from) => ({ from, to: `linux/${path.basename(from)}` })),
      { from: 'assets/icons/app.svg', to: 'linux/crease-cafe.svg' },
    ],
  },
  // The AppImage and the deb each get their own menu entry: electron-builder would merge the deb's actions into a shared one.
  appImage: { desktop: { entry: MENU_ENTRY } },
  deb: {
    maintainer: manifest.author,
    packageCategory: 'games',
    synopsis: 'Crease Café, a party game',
    description: `${manifest.description}. ${NETWORK_USE}`,
    desktop: { entry: INSTALLED_ENTRY, desktopActions: MENU_ACTIONS },
    // Ubuntu 24.04 and Debian 13 renamed some packages. electron-builder's default list lacks the
    // first two.
    depends: [
      'libasound2t64 | libasound2',
      'libgbm1',
      'libgtk-3-0t64 | libgtk-3-0',
      'libnss3',
      'libudev1',
      'libxss1',
      'libxtst6',
    ],
    // The fonts are for names with characters that the game does not bundle.
    recommends: ['udev', 'fonts-noto-core', 'fonts-noto-cjk'],
    afterInstall: 'scripts/dist/linux/after-install.sh',
    afterRemove: 'scripts/dist/linux/after-remove.sh',
    fpm: [
      ...Object.entries(SYSTEM_FILES).map(([file, folder]) => `${file}=${folder}/`),
      `${LICENCES}=/usr/share/doc/crease-cafe/copyright`,
    ],
  },
};

/** A menu entry for the tar.gz. electron-builder writes one only for the deb and the AppImage. */
export function writeMenuEntry(resources: string): void {
  const group = (title: string, keys: Record<string, string>): string =>
    `[${title}]\n${Object.entries(keys)
      .map(([key, value]) => `${key}=${value}\n`)
      .join('')}`;
  const groups = [
    group('Desktop Entry', { ...INSTALLED_ENTRY, Exec: PROGRAM }),
    ...Object.entries(MENU_ACTIONS).map(([id, keys]) => group(`Desktop Action ${id}`, keys)),
  ];
  writeFileSync(path.join(resources, 'linux', 'crease-cafe.desktop'), groups.join('\n'));
}
