import type { BackEnd } from './backEnd.ts';

/** The back ends to try, best first. Each is loaded late, as it needs its own system's libraries. */
export async function* backEndsForThisSystem(): AsyncGenerator<BackEnd> {
  if (process.platform === 'linux') {
    if (process.env.DISPLAY) yield (await import('./xinput/xinput.ts')).xinput;
  }
}
