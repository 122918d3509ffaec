import { parseCloth } from '../../engine/cloth/notation.ts';
import { layOutTitleMat } from '../../renderer/table/layout/table.ts';
import { poll, WINDOW } from '../../scripts/driver/page.ts';
import { Player } from '../../scripts/driver/player.ts';
import { test as base } from './browser.ts';
import { dishesOn } from './dishReader.ts';

export const playerAtTitle = (page) => new Player(page, layOutTitleMat(WINDOW));

/** For tests on the title screen's cloth, which are judged by the pixels. */
export const titleClothFixtures = {
  isDrawn: true,
  player: ({ page }, use) => use(playerAtTitle(page)),
  expectToSee: ({ page, player, dishReader }, use) =>
    use((moves) =>
      poll(() => dishReader.read(page, player.frame)).toEqual(dishesOn(parseCloth(moves))),
    ),
};

/** With less motion there is no opening to draw. */
export const test = base.extend({
  ...titleClothFixtures,
  contextOptions: { reducedMotion: 'reduce' },
});
