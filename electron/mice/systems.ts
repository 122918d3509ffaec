import type { BackEnd } from './backEnd.ts';

/** The back ends to try, best first. Each is loaded late, as it needs its own system's libraries. */
export async function* backEndsForThisSystem(): AsyncGenerator<BackEnd> {
  switch (process.platform) {
    case 'linux':
      if (process.env.DISPLAY) yield (await import('./xinput/xinput.ts')).xinput;
      yield (await import('./evdev/evdev.ts')).evdev;
      break;
    case 'win32':
      yield (await import('./rawInput/rawInput.ts')).rawInput;
      break;
    case 'darwin':
      yield (await import('./ioHid/ioHid.ts')).ioHid;
      break;
  }
}
