// Reads emulated USB mice through a real Linux kernel.

import assert from 'node:assert/strict';
import { packagesFor, providePackages } from '../lib/testTools.ts';
import { runCheck, step } from './check.ts';
import { buildGuest, Qemu } from './qemu.ts';

const MICE = [1, 2, 3, 4, 5];
const DEVICES = ['usb-kbd', ...MICE.map((number) => `usb-mouse,id=mouse${number}`)];

await runCheck(async (folder) => {
  providePackages(
    packagesFor({ 'qemu-system-x86_64': 'qemu-system-x86', busybox: 'busybox-static' }),
  );
  const qemu = await Qemu.start(await buildGuest(folder, DEVICES.length), DEVICES, folder);
  try {
    await readUsbMice(qemu);
  } finally {
    qemu.stop();
  }
});

async function readUsbMice(qemu: Qemu): Promise<void> {
  const output = qemu.console;
  const pointers = await qemu.pointers();
  const ids: number[] = [];

  await step('without permission, the reader says so', async () => {
    await output.expect('trouble', { trouble: 'noDeviceAccess' });
  });

  await step('five identical mice are listed, and the keyboard is not', async () => {
    await output.expect('ready', { backEnd: 'evdev' });
    for (const device of MICE)
      await output.expect('added', { device, name: 'QEMU QEMU USB Mouse' });
    await qemu.command('send-key', { keys: [{ type: 'qcode', data: 'a' }] });
  });

  await step('each has its own moves, buttons and wheel', async () => {
    for (const [index, pointer] of pointers.entries()) {
      await qemu.choosePointer(pointer);
      await qemu.move('rel', index + 1, -20 - index);
      const { device } = await output.expect('move', { dx: index + 1, dy: -20 - index });
      ids.push(device);
      for (const button of ['left', 'right', 'middle']) {
        for (const down of [true, false]) {
          await qemu.button(button, down);
          await output.expect('button', { device, button, down });
        }
      }
      await qemu.button('wheel-down', true);
      await output.expect('wheel', { device, dx: 0, dy: 1 });
    }
    assert.deepEqual(ids.toSorted(), MICE);
  });

  await step('one is unplugged mid-drag, with no release, and the others go on', async () => {
    await qemu.choosePointer(pointers[2]);
    await qemu.button('left', true);
    await output.expect('button', { device: ids[2], down: true });
    await qemu.command('device_del', { id: 'mouse3' });
    await output.expect('removed', { device: ids[2] });
    await qemu.choosePointer(pointers[0]);
    await qemu.move('rel', -7, 9);
    await output.expect('move', { device: ids[0], dx: -7, dy: 9 });
  });

  const plugIn = async (driver: string, device: number): Promise<void> => {
    await qemu.command('device_add', { driver });
    await output.expect('added', { device });
    await qemu.choosePointer(Math.max(...(await qemu.pointers())));
  };

  await step('plugged in again, it has a new id', async () => {
    await plugIn('usb-mouse', 6);
    await qemu.move('rel', 3, 4);
    await output.expect('move', { device: 6, dx: 3, dy: 4 });
  });

  await step('a tablet gives positions as well as moves', async () => {
    await plugIn('usb-tablet', 7);
    await qemu.move('abs', 32767, 1000);
    await output.expect('move', { device: 7, x: 1, y: 1000 / 32767 });
    await qemu.move('abs', 32000, 3000);
    await output.expect('move', { device: 7, dx: -767, dy: 2000 });
  });
}
