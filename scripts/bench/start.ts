import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { withDataFolder } from '../driver/dataFolder.ts';
import { onVirtualDesktop } from '../driver/desktop.ts';
import { buildNodeScript } from '../lib/bundle.ts';
import { electronEnvironment } from '../lib/electron.ts';
import { type Figure, figure, median } from '../lib/figures.ts';
import { baseline, game } from './apps.ts';

const LAUNCHES = 7;
const TIMEOUT_MS = 30_000;

/** Each launch has a new data folder, so that nothing is cached from the one before. */
export async function startRatio(): Promise<Figure[]> {
  const watcher = ['-r', await buildNodeScript('bench/processes/startWatcher.ts')];
  const blank = await baseline('blank');
  const times: Record<'game' | 'blank', number[]> = { game: [], blank: [] };
  await onVirtualDesktop(async (electron) => {
    for (let launch = 0; launch < LAUNCHES; launch++) {
      await withDataFolder(async (folder) => {
        times.game.push(await timeLaunch(electron, [...watcher, ...game()(folder)], 'Play'));
      });
      await withDataFolder(async (folder) => {
        times.blank.push(await timeLaunch(electron, [...watcher, ...blank(folder)]));
      });
    }
  });
  return [
    figure('startRatio', median(times.game) / median(times.blank), '×', { atMost: 2 }),
    figure('the game', median(times.game), 'ms'),
    figure('the blank window', median(times.blank), 'ms'),
  ];
}

async function timeLaunch(electron: string, args: string[], button = ''): Promise<number> {
  const launchedAt = performance.now();
  const child = spawn(electron, args, {
    // This is not a flag, since the game refuses those that it does not know.
    env: { ...electronEnvironment(), USABLE_WITH: button },
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: TIMEOUT_MS,
  });
  let ms: number | undefined;
  child.stdout.on('data', (text) => {
    if (/^usable$/m.test(text)) ms = performance.now() - launchedAt;
  });
  await once(child, 'close');
  if (ms === undefined) throw new Error(`Electron never became usable with ${args.join(' ')}`);
  return ms;
}
