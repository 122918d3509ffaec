import { game, withPage } from '../apps.ts';
import { BusyTable } from '../busyTable.ts';
import { type Measure, median, percentile } from '../figures.ts';
import { SCRIPT_CATEGORIES, scriptTimeByFrame } from '../scriptTime.ts';
import { traced } from '../trace.ts';

/** At the screen's own rate: more frames would only spread the handling of input more thinly. */
export const frameCost: Measure = {
  id: 'frameCost',
  title: 'What a frame asks for, with five cloths folding at high quality',
  keys: ['drawCalls', 'scriptMs'],
  take: (seconds) =>
    withPage(game({ quality: 'high' }), async (page, pointers) => {
      const table = await BusyTable.lay(page, pointers, 'high');
      const { result: frames, events } = await traced(page, SCRIPT_CATEGORIES, () =>
        table.record(1000 * seconds),
      );
      const times = scriptTimeByFrame(events);
      if (times.length !== frames.length - 1)
        throw new Error(`The trace has ${times.length + 1} of ${frames.length} frames`);

      const drawCalls = frames.map((frame) => frame.drawCalls);
      const ms = times.map((time) => time.ms);
      const cpuMs = times.map((time) => time.cpuMs);
      return [
        { name: 'drawCalls', value: percentile(drawCalls, 100), unit: '', target: { atMost: 40 } },
        { name: 'scriptMs', value: percentile(ms, 95), unit: 'ms', target: { atMost: 2 } },
        { name: 'script, median', value: median(ms), unit: 'ms' },
        { name: 'script on a core, 95th percentile', value: percentile(cpuMs, 95), unit: 'ms' },
        { name: 'script on a core, median', value: median(cpuMs), unit: 'ms' },
        { name: 'frames', value: frames.length, unit: '' },
      ];
    }),
};
