import type { Quality } from '../../../engine/formats/quality.ts';
import { baseline, game, withPage } from '../apps.ts';
import { BareTable } from '../bareTable.ts';
import { BusyTable } from '../busyTable.ts';
import { meanFrameTime } from '../drawnFrames.ts';
import { type Figure, type Measure, median } from '../figures.ts';
import type { DrawnFrame } from '../page/recorder.ts';
import { untilAtRest } from '../picture.ts';

/** Otherwise a fast computer would draw both scenes at the rate of its screen. */
const UNTHROTTLED = ['--disable-gpu-vsync', '--disable-frame-rate-limit'];
const SPELLS = 5;

export const frameRatio: Measure = ratioAt('low', 'frameRatio', 1.5);
export const frameRatioHigh: Measure = ratioAt('high', 'frameRatioHigh', 4);

function ratioAt(quality: Quality, key: string, atMost: number): Measure {
  return {
    id: key,
    title: `Five cloths folding at ${quality} quality, beside a bare three.js scene`,
    keys: [key],
    take: (seconds) =>
      withPage(baseline('bareScene', UNTHROTTLED), (barePage, barePointers) =>
        withPage(game({ quality }, UNTHROTTLED), async (gamePage, pointers) => {
          const table = await BusyTable.lay(gamePage, pointers, quality);
          const bare = await BareTable.beside(table, barePage, barePointers);
          const [ratio, ...details] = await compare(table, bare, seconds);
          return [{ ...ratio, name: key, target: { atMost } }, ...details];
        }),
      ),
  };
}

/** The two take turns, so that whatever else slows the computer slows both. */
async function compare(table: BusyTable, bare: BareTable, seconds: number): Promise<Figure[]> {
  const spellMs = (1000 * seconds) / (2 * SPELLS);

  const gameSpells: DrawnFrame[][] = [];
  const bareSpells: DrawnFrame[][] = [];
  for (let spell = 0; spell < SPELLS; spell++) {
    gameSpells.push(await table.record(spellMs));
    await untilAtRest(table.page);
    bareSpells.push(await bare.record(spellMs));
  }

  const [gameMs, bareMs] = [gameSpells, bareSpells].map((spells) => spells.map(meanFrameTime));
  const ratios = gameMs.map((ms, spell) => ms / bareMs[spell]);
  const frames = gameSpells.flat();
  const allMoved = frames.filter(({ changed }) => changed.every(Boolean));
  return [
    { name: 'ratio', value: median(gameMs) / median(bareMs), unit: '×' },
    { name: 'a frame of the game', value: median(gameMs), unit: 'ms' },
    { name: 'a frame of the bare scene', value: median(bareMs), unit: 'ms' },
    { name: 'lowest ratio of a spell', value: Math.min(...ratios), unit: '×' },
    { name: 'highest ratio of a spell', value: Math.max(...ratios), unit: '×' },
    { name: 'width of the bare scene’s canvas', value: bare.width, unit: 'pixels' },
    {
      name: 'frames that moved all five',
      value: (100 * allMoved.length) / frames.length,
      unit: '%',
    },
  ];
}
