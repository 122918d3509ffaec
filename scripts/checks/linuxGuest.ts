// The smallest Linux that can read USB mice: Debian's kernel, BusyBox and this Node.

import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CACHE, ROOT } from '../lib/paths.ts';
import { findOnPath } from '../lib/system.ts';
import { MissingTool } from '../lib/testTools.ts';
import { packMiceCommand } from './check.ts';

/** Kernel modules, each listed after those that it depends on. */
const MODULES = [
  'usb-common',
  'usbcore',
  'xhci-hcd',
  'xhci-pci',
  'hid',
  'usbhid',
  'hid-generic',
  'evdev',
];

export interface Guest {
  readonly kernel: string;
  readonly initramfs: string;
}

/** The guest waits for its USB devices, then runs the mice command as nobody, and then as root. */
export async function buildGuest(folder: string, usbDevices: number): Promise<Guest> {
  const kernel = provideKernel(folder);
  const root = path.join(folder, 'root');
  const copy = (from: string, to = from): void =>
    cpSync(from, path.join(root, to), { dereference: true, recursive: true });

  for (const [name, program] of [
    ['node', process.execPath],
    ['busybox', findOnPath('busybox') ?? ''],
  ]) {
    copy(program, `bin/${name}`);
    for (const library of librariesOf(program)) copy(library);
  }
  for (const module of MODULES) copy(path.join(kernel, `${module}.ko`), `modules/${module}.ko`);
  await packMiceCommand(
    path.join(root, 'mice'),
    path.join(ROOT, 'node_modules/@koromix/koffi-linux-x64'),
  );
  writeFileSync(path.join(root, 'init'), initScript(usbDevices), { mode: 0o755 });

  execSync('chmod -R a+rX . && find . | busybox cpio -o -H newc > ../initramfs', {
    cwd: root,
    stdio: 'pipe',
  });
  return { kernel: path.join(kernel, 'vmlinuz'), initramfs: path.join(folder, 'initramfs') };
}

function initScript(usbDevices: number): string {
  return `#!/bin/busybox sh
/bin/busybox --install -s /bin
mkdir -p /dev /proc /sys
mount -t devtmpfs none /dev
mount -t proc none /proc
mount -t sysfs none /sys
for module in ${MODULES.join(' ')}; do insmod /modules/$module.ko; done
until [ $(grep -c 'Name="QEMU' /proc/bus/input/devices) = ${usbDevices} ]; do sleep 1; done
node -e 'process.setgid(65534); process.setuid(65534); require(process.argv[1])' /mice/main.cjs --json
node /mice/main.cjs --json
poweroff -f
`;
}

function librariesOf(program: string): string[] {
  // ldd fails on a static program, which needs none.
  const listing = execSync(`ldd "${program}" || true`, { encoding: 'utf8', stdio: 'pipe' });
  return listing.match(/\/\S+(?= \(0x)/g) ?? [];
}

/** The package is unpacked and not installed, so this computer's own boot is not changed. */
function provideKernel(folder: string): string {
  const cached = path.join(CACHE, 'kernel');
  if (existsSync(cached)) return cached;

  const run = (command: string): string =>
    execSync(command, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
  const [name] =
    run('apt-cache depends linux-image-amd64 || true').match(/linux-image-\d\S+/) ?? [];
  if (!name) {
    throw new MissingTool(
      'This check needs Debian’s kernel. On Debian, run this and try again:\n\n  sudo apt-get update\n',
    );
  }
  console.log(`Downloading ${name}…`);
  run(`apt-get download ${name} && dpkg-deb --extract *.deb kernel`);

  const files = readdirSync(path.join(folder, 'kernel'), { recursive: true, encoding: 'utf8' });
  const partial = `${cached}.partial`;
  mkdirSync(partial, { recursive: true });
  for (const wanted of ['vmlinuz', ...MODULES.map((module) => `${module}.ko`)]) {
    const file = files.find((candidate) => path.basename(candidate).startsWith(wanted));
    if (!file) throw new Error(`${name} has no ${wanted}`);
    const from = path.join(folder, 'kernel', file);
    if (file.endsWith('.xz'))
      writeFileSync(
        path.join(partial, wanted),
        execFileSync('busybox', ['xzcat', from], { maxBuffer: Infinity }),
      );
    else cpSync(from, path.join(partial, wanted));
  }
  renameSync(partial, cached);
  return cached;
}
