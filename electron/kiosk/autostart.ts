import { createHash } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import { argumentsFor, type Flags } from '../commandLine.ts';
import { ownAppImage } from '../lifecycle/exit.ts';
import { writeAtomically } from '../storage/writeAtomically.ts';
import type { Kiosk } from './kiosk.ts';
import { causeOf, mistake } from './mistake.ts';

/**
 * Keeps the system's login entry in step with `startsAtLogin`. It is written at every start too,
 * because kiosk.json may have been copied from another machine, or the game moved.
 */
export function syncAutostart(kiosk: Kiosk, flags: Flags): void {
  const dataFolder = app.getPath('userData');
  // Named after the data folder, so that a kiosk in another folder leaves this entry alone.
  const folderHash = createHash('sha256').update(dataFolder).digest('hex').slice(0, 8);
  const name = `crease-cafe-kiosk-${folderHash}`;
  const command = [...program(), ...argumentsFor({ ...flags, setsPin: false, dataFolder })];

  let isOn: boolean | null = null;
  const update = (): void => {
    if (isOn === kiosk.state.settings.startsAtLogin) return;
    isOn = kiosk.state.settings.startsAtLogin;
    try {
      setAutostart(isOn, name, command);
      kiosk.setAutostartMistake(null);
    } catch (error) {
      kiosk.setAutostartMistake(mistake(isOn ? 'loginOn' : 'loginOff', { cause: causeOf(error) }));
    }
  };
  update();
  kiosk.on('change', update);
}

function program(): string[] {
  return [
    ownAppImage() ?? process.execPath,
    ...(app.isPackaged ? [] : [app.getAppPath()]),
    ...(app.commandLine.hasSwitch('no-sandbox') ? ['--no-sandbox'] : []),
  ];
}

function setAutostart(isOn: boolean, name: string, command: readonly string[]): void {
  if (process.platform === 'win32') {
    // Electron quotes each argument itself.
    app.setLoginItemSettings({ openAtLogin: isOn, name, path: command[0], args: command.slice(1) });
  } else if (process.platform === 'darwin') {
    const file = path.join(app.getPath('home'), 'Library', 'LaunchAgents', `${name}.plist`);
    writeOrRemove(file, isOn ? launchAgent(name, command) : null);
  } else {
    // On Linux this is $XDG_CONFIG_HOME, or else ~/.config.
    const file = path.join(app.getPath('appData'), 'autostart', `${name}.desktop`);
    writeOrRemove(file, isOn ? autostartEntry(command) : null);
  }
}

function writeOrRemove(file: string, text: string | null): void {
  if (text !== null) writeAtomically(file, text);
  else if (existsSync(file)) rmSync(file);
}

const UNIT = 'crease-cafe-kiosk.service';

/**
 * By the XDG Autostart specification. Where the unit is enabled it is started instead, so that the
 * two never race for one kiosk. It is told the display first, because not every desktop does that.
 */
function autostartEntry(command: readonly string[]): string {
  // Not `"$@"`: where systemd runs the entries, it leaves a backslash before a dollar sign.
  const script = [
    `systemctl --user --quiet is-enabled ${UNIT} || exec ${command.map(shellQuote).join(' ')}`,
    'systemctl --user import-environment DISPLAY WAYLAND_DISPLAY XAUTHORITY',
    `exec systemctl --user start ${UNIT}`,
  ].join('; ');
  return `[Desktop Entry]
Type=Application
Name=Crease Café kiosk
Icon=crease-cafe
Exec=/bin/sh -c ${execArgument(script)}
`;
}

function shellQuote(word: string): string {
  return `'${word.replaceAll("'", `'"'"'`)}'`;
}

/** Escaped three times over: within quotes, against field codes, and as any value of an entry. */
function execArgument(argument: string): string {
  return `"${argument.replace(/["`$\\]/g, '\\$&')}"`
    .replaceAll('%', '%%')
    .replaceAll('\\', '\\\\')
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r');
}

/** For macOS, whose ordinary login items take no arguments. */
function launchAgent(label: string, command: readonly string[]): string {
  const strings = command.map((argument) => `<string>${escapeXml(argument)}</string>`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
  <dict>
    <key>Label</key>
    <string>${label}</string>
    <key>ProgramArguments</key>
    <array>
      ${strings.join('\n      ')}
    </array>
    <key>RunAtLoad</key>
    <true/>
  </dict>
</plist>
`;
}

function escapeXml(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
