import { Check, Eraser, Eye, Pointer, Square } from 'lucide-react';
import { type CSSProperties, type ReactNode, useId } from 'react';
import { ToggleButton } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { visible } from '../../../engine/cloth/cloth.ts';
import {
  ALL_TILES,
  has,
  NO_TILES,
  type Tile,
  tileSet,
  toggled,
} from '../../../engine/cloth/tiles.ts';
import { HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import { freeFoldHands, guide, showHow } from '../../store/free/hands.ts';
import { pick, usePicks } from '../../store/free/picks.ts';
import { Button } from '../widgets/Button.tsx';
import { useControl } from '../widgets/control.tsx';
import { DishPicture } from '../widgets/DishPicture.tsx';
import { Answer } from './Answer.tsx';
import css from './Picker.module.css';

/** The dishes as they lie on the flat cloth, to pick from, and the answer for those picked. */
export function Picker({ style }: { style: CSSProperties }): ReactNode {
  const { t } = useTranslation();
  const headingId = useId();
  const card = usePicks((state) => state.card);
  const isShowing = useStore(guide.showing, (showing) => showing !== null);
  const pickShown = (): void => pick(visible(freeFoldHands.hand.getState().cloth));

  return (
    <section className={css.picker} style={style} aria-labelledby={headingId}>
      <h2 id={headingId}>{t('free.picker.heading')}</h2>
      <fieldset className={css.dishes} aria-label={t('free.picker.dishes')} dir="ltr">
        {ALL_TILES.map((tile) => (
          <DishToggle key={tile} tile={tile} />
        ))}
      </fieldset>
      <div className={css.shortcuts}>
        <Button icon={Eye} onPress={pickShown}>
          {t('free.picker.takeShown')}
        </Button>
        <Button icon={Eraser} onPress={() => pick(NO_TILES)}>
          {t('free.picker.clear')}
        </Button>
      </div>
      <Answer />
      <Button
        tone="gold"
        icon={isShowing ? Square : Pointer}
        className={css.show}
        isDisabled={!card?.par}
        onPress={isShowing ? () => guide.stop() : showHow}
      >
        {t(isShowing ? 'free.picker.stop' : 'free.picker.showHow')}
      </Button>
    </section>
  );
}

function DishToggle({ tile }: { tile: Tile }): ReactNode {
  const isPicked = usePicks(({ picks }) => has(picks, tile));
  const onPress = (): void => pick(toggled(usePicks.getState().picks, tileSet([tile])));
  return (
    <ToggleButton {...useControl({ onPress })} isSelected={isPicked} className={css.dish}>
      <DishPicture dish={HOUSE_MENU[tile]} />
      {isPicked && <Check strokeWidth={4} aria-hidden />}
    </ToggleButton>
  );
}
