import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { Guest } from './linuxGuest.ts';
import { Transcript } from './transcript.ts';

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
