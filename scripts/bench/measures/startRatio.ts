import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import en from '../../../assets/locales/en.json' with { type: 'json' };
import { electronEnvironment } from '../../lib/electron.ts';
import { type App, baseline, game, onDesktop, withDataFolder } from '../apps.ts';
import { nodeScript } from '../bundle.ts';
import { type Measure, median } from '../figures.ts';

const LAUNCHES = 7;
const TIMEOUT_MS = 30_000;

export const startRatio: Measure = {
  id: 'startRatio',
  title: 'From launch to a usable title screen, beside a blank window with one WebGL frame',
  keys: ['startRatio'],
  take: () =>
    onDesktop(async (electron) => {
      const gameTimes: number[] = [];
      const blankTimes: number[] = [];
      for (let launch = 0; launch < LAUNCHES; launch++) {
        gameTimes.push(await timeLaunch(electron, game(), en.title.play));
        blankTimes.push(await timeLaunch(electron, baseline('blank')));
      }
      const [gameMs, blankMs] = [gameTimes, blankTimes].map(median);
      return [
        { name: 'startRatio', value: gameMs / blankMs, unit: '×', target: { atMost: 2 } },
        { name: 'the game', value: gameMs, unit: 'ms' },
        { name: 'the blank window', value: blankMs, unit: 'ms' },
      ];
    }),
};

/** With a new data folder, so that nothing is cached from the launch before. */
function timeLaunch(electron: string, app: App, control = ''): Promise<number> {
  return withDataFolder(app, async (args) => {
    const launchedAt = performance.now();
    const child = spawn(electron, ['-r', nodeScript('processes/startWatch'), ...args], {
      // Not a flag, since the game refuses those that it does not know.
      env: { ...electronEnvironment(), USABLE_WITH: control },
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: TIMEOUT_MS,
    });
    let ms: number | undefined;
    createInterface(child.stdout).on('line', (line) => {
      if (line === 'usable') ms = performance.now() - launchedAt;
    });
    await once(child, 'close');
    if (ms === undefined) throw new Error(`${args[0]} never became usable`);
    return ms;
  });
}
