// Chromium has over a thousand switches and ignores what it does not know. Only the usual ones are
// let through, so that a mistyped flag of the game's is still noticed.

const FAMILIES =
  /^--(enable|disable|force|use|ignore|allow|ozone|wayland|remote|trace|log|proxy|host|disk-cache|touch|alsa|audio|gpu|inspect)[-_]/;

const SINGLES = new Set([
  'autoplay-policy',
  'class',
  'display',
  'gtk-version',
  'headless',
  'high-dpi-support',
  'in-process-gpu',
  'inspect',
  'js-flags',
  'mute-audio',
  'no-first-run',
  'no-proxy-server',
  'no-sandbox',
  'no-zygote',
  'overscroll-history-navigation',
  'password-store',
  'user-data-dir',
  'v',
  'vmodule',
]);

/** Added by the Windows installer after an update, and by macOS on a first start. */
const FROM_THE_SYSTEM = /^(--updated$|-psn_)/;

export function isChromiumSwitch(arg: string): boolean {
  const name = /^--([^=]+)/.exec(arg)?.[1] ?? '';
  return SINGLES.has(name) || FAMILIES.test(arg) || FROM_THE_SYSTEM.test(arg);
}
