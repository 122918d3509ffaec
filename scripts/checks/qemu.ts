import { type ChildProcess, execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { MissingTool } from '../lib/cli.ts';
import { CACHE, ROOT } from '../lib/paths.ts';
import { findOnPath } from '../lib/system.ts';
import { packMiceCommand, Transcript } from './check.ts';

/** A running guest without a network: its console, and the monitor that works its devices. */
export class Qemu {
  readonly console = new Transcript();
  private readonly replies: AsyncIterator<string>;

  private constructor(
    private readonly emulator: ChildProcess,
    private readonly monitor: Socket,
  ) {
    this.replies = createInterface(monitor)[Symbol.asyncIterator]();
  }

  static async start(guest: Guest, devices: readonly string[], folder: string): Promise<Qemu> {
    const socket = path.join(folder, 'monitor');
    const server = createServer().listen(socket).unref();
    const emulator = spawn(
      'qemu-system-x86_64',
      [
        ...'-nodefaults -no-reboot -m 1024 -display none -serial stdio'.split(' '),
        ...['-machine', 'pc,i8042=off,vmport=off', '-qmp', `unix:${socket}`],
        ...['-kernel', guest.kernel, '-initrd', guest.initramfs],
        ...['-append', 'console=ttyS0 loglevel=1 panic=-1'],
        ...['qemu-xhci,p2=8', ...devices].flatMap((device) => ['-device', device]),
      ],
      { stdio: ['pipe', 'pipe', 'inherit'] },
    );
    const [monitor] = await Promise.race([
      once(server, 'connection'),
      once(emulator, 'exit').then(() => []),
    ]);
    if (!monitor) throw new Error('QEMU did not start');
    const qemu = new Qemu(emulator, monitor);
    createInterface(emulator.stdout)
      .on('line', (line) => qemu.console.add(line))
      .on('close', () => qemu.console.end());
    await qemu.command('qmp_capabilities');
    return qemu;
  }

  async command<Answer>(execute: string, args: object = {}): Promise<Answer> {
    this.monitor.write(JSON.stringify({ execute, arguments: args }));
    for (;;) {
      const { done, value } = await this.replies.next();
      if (done) throw new Error('QEMU has ended');
      const reply = JSON.parse(value);
      if (reply.error) throw new Error(`${execute}: ${reply.error.desc}`);
      if ('return' in reply) return reply.return;
    }
  }

  /** QEMU's numbers for its pointing devices, oldest first. */
  async pointers(): Promise<number[]> {
    const mice = await this.command<{ index: number }[]>('query-mice');
    return mice.map(({ index }) => index).sort((a, b) => a - b);
  }

  async choosePointer(index: number): Promise<void> {
    await this.command('human-monitor-command', { 'command-line': `mouse_set ${index}` });
  }

  async move(type: 'rel' | 'abs', x: number, y: number): Promise<void> {
    const events = Object.entries({ x, y }).map(([axis, value]) => ({
      type,
      data: { axis, value },
    }));
    await this.command('input-send-event', { events });
  }

  async button(button: string, down: boolean): Promise<void> {
    await this.command('input-send-event', { events: [{ type: 'btn', data: { button, down } }] });
  }

  stop(): void {
    this.monitor.destroy();
    // It has nothing to save, and would announce a gentler signal.
    this.emulator.kill('SIGKILL');
  }
}

// The smallest Linux that can read USB mice: Debian's kernel, BusyBox and this Node.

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

interface Guest {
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
