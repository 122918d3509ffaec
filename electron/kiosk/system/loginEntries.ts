// The files that start a command at login.

const UNIT = 'crease-cafe-kiosk.service';

/**
 * By the XDG Autostart specification. Where the unit is enabled it is started instead, so that the
 * two never race for one kiosk. It is told the display first, because not every desktop does that.
 */
export function autostartEntry(command: readonly string[]): string {
  // Not `"$@"`: where systemd runs the entries, it leaves a backslash before a dollar sign.
  const script = [
    `systemctl --user --quiet is-enabled ${UNIT} || exec ${command.map(shellWord).join(' ')}`,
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

function shellWord(word: string): string {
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
export function launchAgent(label: string, command: readonly string[]): string {
  const strings = command.map((argument) => `<string>${xmlText(argument)}</string>`);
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

function xmlText(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
