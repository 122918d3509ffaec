import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Dice, luckOf } from '../../engine/dice.ts';
import { withDataFolder, writeKioskFile } from '../driver/dataFolder.ts';
import { onVirtualDesktop } from '../driver/desktop.ts';
import { withFivePointers } from '../driver/xPointer.ts';
import { bundleGame } from '../lib/bundle.ts';
import { exitWithError, optionsOrExit, refuse } from '../lib/cli.ts';
import { describeComputer, formatFigure } from '../lib/figures.ts';
import { TEST_RESULTS } from '../lib/paths.ts';
import { injectFaults } from './faults.ts';
import { Kiosk } from './kiosk.ts';
import { AT_SPEED, REAL_TIME, readOptions, USAGE } from './options.ts';
import { bytesByRole, readIfThere } from './processes.ts';
import { hasPassed, progressLine, type Results, sectionsOf, stuckDetector } from './results.ts';
import { Visitors } from './visitors.ts';

const EVIDENCE = path.join(TEST_RESULTS, 'soak');
/** Too long for random input to guess. */
const PIN = '730194826550';

const { length, seed, json } = optionsOrExit(readOptions, USAGE);
const pace = 'rounds' in length ? AT_SPEED : REAL_TIME;
const end = new AbortController();
// An interrupted run ends in order too, so that no frozen process is left behind.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => end.abort('interrupted'));

async function soak(electron: string, folder: string): Promise<Results> {
  await writeKioskFile(folder, PIN, { idleSeconds: pace.idleSeconds, matchLength: 'short' });
  const kiosk = new Kiosk(folder, pace, end.signal);
  await withFivePointers(async (pointers) => {
    try {
      await kiosk.start(electron);
      await run(new Visitors(kiosk, pointers));
      if (!hasPassed(kiosk.results)) await saveEvidence(kiosk);
    } finally {
      await kiosk.stop();
    }
  }, pace.window);
  return kiosk.results;
}

async function run(visitors: Visitors): Promise<void> {
  const { kiosk } = visitors;
  const { results } = kiosk;
  const shareDone = (): number =>
    'rounds' in length ? results.counts.rounds / length.rounds : results.minutes / length.minutes;
  const every = async (ms: number, work: () => void): Promise<never> => {
    for (;;) await kiosk.wait(ms).then(work);
  };
  const jobs = [
    watchUntilDone(visitors, shareDone),
    visitors.keepComing(new Dice(luckOf(seed, 0))),
    injectFaults(visitors, new Dice(luckOf(seed, 1)), shareDone),
    every(2000, () => sampleSizes(visitors, shareDone())),
    every(30_000, () => console.error(progressLine(results, shareDone()))),
  ];
  // Only the first ever returns, but any may throw.
  await Promise.race(jobs).finally(() => {
    end.abort();
    return Promise.allSettled(jobs);
  });
}

async function watchUntilDone(visitors: Visitors, shareDone: () => number): Promise<void> {
  const { kiosk } = visitors;
  const { results } = kiosk;
  const startedAt = performance.now();
  const whatIsStuck = stuckDetector(pace);
  while (!results.stuck && (shareDone() < 1 || results.isInFault)) {
    await kiosk.wait(250);
    results.minutes = (performance.now() - startedAt) / 60_000;
    results.noteLog(logLines(kiosk.folder));
    const now = {
      ...kiosk.snapshot,
      people: visitors.present,
      randomActions: results.counts.random,
    };
    if (!kiosk.isRunning) results.stuck = 'The app has ended';
    results.stuck ??= whatIsStuck(now, performance.now(), results.isInFault);
  }
}

function sampleSizes({ kiosk, present }: Visitors, share: number): void {
  const { results, snapshot } = kiosk;
  // Unlike a recursive readdir, du carries on when files come and go.
  const folderBytes = Number.parseInt(String(spawnSync('du', ['-sb', kiosk.folder]).stdout), 10);
  results.mostFolderBytes = Math.max(results.mostFolderBytes, folderBytes);
  // Memory is comparable only on the same screen, with nobody playing.
  if (snapshot.isAttract && present === 0 && kiosk.isRunning)
    results.memory.push({ share, bytes: bytesByRole(kiosk.processes) });
}

/** Oldest first: the older of the two logs has the longer name. */
function logLines(folder: string): string[] {
  const logs = path.join(folder, 'logs');
  const names = existsSync(logs) ? readdirSync(logs).sort((a, b) => b.length - a.length) : [];
  return names.flatMap((name) => readIfThere(path.join(logs, name)).split('\n')).filter(Boolean);
}

async function saveEvidence(kiosk: Kiosk): Promise<void> {
  rmSync(EVIDENCE, { recursive: true, force: true });
  mkdirSync(EVIDENCE, { recursive: true });
  writeFileSync(path.join(EVIDENCE, 'log.txt'), logLines(kiosk.folder).slice(-300).join('\n'));
  writeFileSync(path.join(EVIDENCE, 'snapshot.json'), JSON.stringify(kiosk.snapshot, null, 2));
  writeFileSync(path.join(EVIDENCE, 'memory.json'), JSON.stringify(kiosk.results.memory));
  await kiosk.send('run', 'makeVisible()');
  await kiosk.send('screenshot', path.join(EVIDENCE, 'screen.png'));
}

const { computer, line } = describeComputer();
console.error(`${line}, seed ${seed}`);
const results = await bundleGame()
  .then(() => onVirtualDesktop((app) => withDataFolder((folder) => soak(app, folder)), pace.window))
  .catch((error) =>
    end.signal.reason === 'interrupted' ? refuse('Interrupted.') : exitWithError(error),
  );

const [sections, passed] = [sectionsOf(results), hasPassed(results)];
if (json) console.log(JSON.stringify({ passed, ...length, seed, computer, ...sections }));
else {
  for (const { title, figures, notes } of Object.values(sections))
    console.log(
      ['', title, ...figures.map(formatFigure), ...notes.map((note) => `  ${note}`)].join('\n'),
    );
  console.log(passed ? '\nPassed.' : `\nFAILED. The screen and the log are in ${EVIDENCE}`);
}
process.exitCode = passed ? 0 : 1;
