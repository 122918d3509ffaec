import { expect } from '@playwright/test';
import { parseCloth } from '../../engine/cloth/notation.ts';
import { layOutTitleMat } from '../../renderer/layout/table.ts';
import { windowSize } from '../../scripts/driver/page.ts';
import { Player } from '../../scripts/driver/player.ts';
import { test as base } from './browser.ts';
import { dishesOn } from './dishReader.ts';

/** For tests on the title screen's cloth, which are judged by the pixels. */
export const test = base.extend({
  player: async ({ page }, use) => use(new Player(page, layOutTitleMat(await windowSize(page)))),
  expectToSee: async ({ page, player, dishReader }, use) =>
    use((moves) =>
      expect.poll(() => dishReader.read(page, player.frame)).toEqual(dishesOn(parseCloth(moves))),
    ),
});
