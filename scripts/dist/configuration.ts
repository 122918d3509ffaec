// What electron-builder makes of the built game. Each system builds its own packages.

import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { AfterPackContext, Configuration } from 'electron-builder';
import { findPackagingErrors } from './contents.ts';
import { LINUX, NETWORK_USE, writeMenuEntry } from './linux.ts';

const SYSTEMS: Partial<Record<NodeJS.Platform, { name: string; targets: string[] }>> = {
  // This name is also the folder in /opt, so it must be easy to type.
  linux: { name: 'crease-cafe', targets: ['AppImage', 'deb', 'tar.gz'] },
  win32: { name: 'Crease Café', targets: ['nsis', 'zip'] },
  // Electron finds its helper apps by this name, and macOS has two spellings for an accent.
  darwin: { name: 'Crease Cafe', targets: ['dmg'] },
};
const SYSTEM = SYSTEMS[process.platform];

export const TARGETS: readonly string[] = SYSTEM?.targets ?? [];

const KOFFI_LIBRARY = `node_modules/@koromix/koffi-${process.platform}-${process.arch}`;

export function configuration(output: string): Configuration {
  return {
    appId: 'crease-cafe',
    // Not in package.json: Electron would put it in the user agent, and name the data folder by it.
    productName: SYSTEM?.name,
    copyright: 'Copyright © 2026 The Crease Café contributors',
    icon: 'assets/icons/app.svg',
    directories: { output },
    // biome-ignore lint/suspicious/noTemplateCurlyInString: electron-builder fills these in
    artifactName: '${name}-${version}-${os}-${arch}.${ext}',
    publish: null,
    ...electronOverride(),

    // Everything but koffi is bundled, so electron-builder is told not to collect modules.
    beforeBuild: () => false,
    files: [
      'dist/{electron,phone,renderer}/**',
      atSamePath('node_modules/koffi', ['package.json', '**/{index,static}.cjs']),
      atSamePath(KOFFI_LIBRARY, ['package.json', 'index.js', `${process.platform}_*/*.node`]),
    ],
    asar: { smartUnpack: false },
    asarUnpack: '**/*.node',
    extraResources: [{ from: 'dist/LICENSES.txt', to: 'LICENSES.txt' }],
    electronFuses: {
      runAsNode: false,
      enableNodeCliInspectArguments: false,
      enableNodeOptionsEnvironmentVariable: false,
      onlyLoadAppFromAsar: true,
    },
    afterPack: finishApp,

    ...LINUX,
    win: { executableName: 'crease-cafe' },
    nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
    mac: {
      category: 'public.app-category.puzzle-games',
      // The oldest that Electron runs on.
      minimumSystemVersion: '13.0',
      extendInfo: {
        CFBundleDisplayName: 'Crease Café',
        NSLocalNetworkUsageDescription: NETWORK_USE,
      },
      // An ad hoc signature. Apple silicon refuses to run an app that has none.
      identity: '-',
      hardenedRuntime: false,
    },
  };
}

function atSamePath(
  folder: string,
  filter: string[],
): { from: string; to: string; filter: string[] } {
  return { from: folder, to: folder, filter };
}

/** The Electron that `npm start` would run in place of the one in package.json. */
function electronOverride(): Configuration {
  const electronDist = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!electronDist) return {};
  const electronVersion = readFileSync(path.join(electronDist, 'version'), 'utf8').trim();
  console.log(`Packing Electron ${electronVersion} from ${electronDist}: for trying, not release.`);
  return { electronDist, electronVersion };
}

function finishApp({ appOutDir, packager }: AfterPackContext): void {
  const resources = packager.getResourcesDir(appOutDir);
  // electron-builder removes it only from an Electron that it downloaded.
  rmSync(path.join(resources, 'default_app.asar'), { force: true });
  if (process.platform === 'linux') writeMenuEntry(resources);
  const errors = findPackagingErrors(resources);
  if (errors.length > 0) throw new Error(`The app is not fit to ship:\n${errors.join('\n')}`);
}
