// Reads Raw Input under wine, which makes it from a real X pointer. Wine merges all mice into one.

import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { packagesFor, providePackages } from '../lib/testTools.ts';
import { onVirtualDisplay } from '../lib/virtualDisplay.ts';
import { packMiceCommand, runCheck, step } from './check.ts';
import type { Transcript } from './transcript.ts';
import { provideWindowsKoffi, Wine } from './wine.ts';

function xdotool(command: string): void {
  execFileSync('xdotool', command.split(' '), { timeout: 180_000 });
}

await runCheck(async (folder) => {
  providePackages(
    packagesFor({ Xvfb: 'xvfb', xdotool: 'xdotool', wine: 'wine', wineserver: 'wine64' }),
  );
  await packMiceCommand(folder, provideWindowsKoffi());
  await onVirtualDisplay(async () => {
    const wine = new Wine(folder);
    try {
      // Wine gets pointer input only over one of its own windows, so Notepad provides one.
      wine.open('notepad');
      xdotool('search --sync --onlyvisible --name Notepad mousemove --window %1 200 200');
      await readRawInput(wine.runNode([path.join(folder, 'main.cjs'), '--json']));
    } finally {
      wine.stop();
    }
  });
});

async function readRawInput(output: Transcript): Promise<void> {
  const device = 1;

  await step('the reader picks Raw Input, and finds the mouse', async () => {
    await output.expect('ready', { backEnd: 'rawInput' });
    xdotool('mousemove_relative 1 1');
    await output.expect('added', { device });
    await output.expect('move', { device });
  });

  await step('moves arrive in the device’s counts', async () => {
    for (const [dx, dy] of [
      [12, -5],
      [-30, 17],
    ]) {
      xdotool(`mousemove_relative -- ${dx} ${dy}`);
      await output.expect('move', { device, dx, dy });
    }
  });

  await step('the wheel turns both ways, and keys are not heard', async () => {
    xdotool('key a click 4 click 5');
    await output.expect('wheel', { device, dx: 0, dy: -1 });
    await output.expect('wheel', { device, dx: 0, dy: 1 });
  });

  await step('three buttons go down and up', async () => {
    for (const [index, button] of ['left', 'middle', 'right'].entries()) {
      xdotool(`click ${index + 1}`);
      for (const down of [true, false]) await output.expect('button', { device, button, down });
    }
  });
}
