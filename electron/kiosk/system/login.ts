import { createHash } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import { argumentsFor, type Flags } from '../../flags.ts';
import { ownAppImage } from '../../lifecycle/appImage.ts';
import { writeAtomically } from '../../storage/writeAtomically.ts';
import type { Kiosk } from '../kiosk.ts';
import { causeOf, mistake } from '../mistake.ts';
import { autostartEntry, launchAgent } from './loginEntries.ts';

/** Keeps the system as `startsAtLogin` says, from the start: the file may be a copy, or the game moved. */
export function tendLogin(kiosk: Kiosk, flags: Flags): void {
  const dataFolder = app.getPath('userData');
  // Named after the data folder, so that a kiosk on trial leaves the real one's entry alone.
  const mark = createHash('sha256').update(dataFolder).digest('hex').slice(0, 8);
  const name = `crease-cafe-kiosk-${mark}`;
  const command = [...program(), ...argumentsFor({ ...flags, setsPin: false, dataFolder })];

  let isOn: boolean | null = null;
  const follow = (): void => {
    if (isOn === kiosk.state.settings.startsAtLogin) return;
    isOn = kiosk.state.settings.startsAtLogin;
    try {
      switchLogin(isOn, name, command);
      kiosk.reportLogin(null);
    } catch (error) {
      kiosk.reportLogin(mistake(isOn ? 'loginOn' : 'loginOff', { cause: causeOf(error) }));
    }
  };
  follow();
  kiosk.on('change', follow);
}

function program(): string[] {
  return [
    ownAppImage() ?? process.execPath,
    ...(app.isPackaged ? [] : [app.getAppPath()]),
    ...(app.commandLine.hasSwitch('no-sandbox') ? ['--no-sandbox'] : []),
  ];
}

function switchLogin(isOn: boolean, name: string, command: readonly string[]): void {
  if (process.platform === 'win32') {
    // Electron quotes each argument itself.
    app.setLoginItemSettings({ openAtLogin: isOn, name, path: command[0], args: command.slice(1) });
  } else if (process.platform === 'darwin') {
    const file = path.join(app.getPath('home'), 'Library', 'LaunchAgents', `${name}.plist`);
    keepFile(file, isOn ? launchAgent(name, command) : null);
  } else {
    // On Linux this is $XDG_CONFIG_HOME, or else ~/.config.
    const file = path.join(app.getPath('appData'), 'autostart', `${name}.desktop`);
    keepFile(file, isOn ? autostartEntry(command) : null);
  }
}

function keepFile(file: string, text: string | null): void {
  if (text !== null) writeAtomically(file, text);
  else if (existsSync(file)) rmSync(file);
}
