import { Check, CircleCheck, CircleDashed, Eraser, Eye, Pointer, Square } from 'lucide-react';
import { type CSSProperties, type ReactNode, useId } from 'react';
import { ToggleButton } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { visible } from '../../../engine/cloth/cloth.ts';
import {
  ALL_TILES,
  has,
  NO_TILES,
  sizeOf,
  type Tile,
  type TileSet,
  tileSet,
  toggled,
} from '../../../engine/cloth/tiles.ts';
import { HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import { type Card, MOST_DISHES } from '../../../engine/puzzle/orders.ts';
import { Button } from '../../widgets/Button.tsx';
import { useControl } from '../../widgets/control.tsx';
import { DishPicture } from '../../widgets/DishPicture.tsx';
import answerCss from './Answer.module.css';
import type { FreeFoldProps } from './FreeFoldActivity.tsx';
import css from './Picker.module.css';

/** The dishes as they lie on the flat cloth, to pick from, and the answer for those picked. */
export function Picker({ activity, style }: FreeFoldProps & { style: CSSProperties }): ReactNode {
  const { t } = useTranslation();
  const headingId = useId();
  const card = useStore(activity.card);
  const isShowing = useStore(activity.showing, (showing) => showing !== null);
  const pickShown = (): void => activity.pick(visible(activity.controller.hand.getState().cloth));

  return (
    <section className={css.picker} style={style} aria-labelledby={headingId}>
      <h2 id={headingId}>{t('free.picker.heading')}</h2>
      <fieldset className={css.dishes} aria-label={t('free.picker.dishes')} dir="ltr">
        {ALL_TILES.map((tile) => (
          <DishToggle activity={activity} key={tile} tile={tile} />
        ))}
      </fieldset>
      <div className={css.shortcuts}>
        <Button icon={Eye} onPress={pickShown}>
          {t('free.picker.takeShown')}
        </Button>
        <Button icon={Eraser} onPress={() => activity.pick(NO_TILES)}>
          {t('free.picker.clear')}
        </Button>
      </div>
      <Answer activity={activity} />
      <Button
        tone="gold"
        icon={isShowing ? Square : Pointer}
        className={css.show}
        isDisabled={!card?.par}
        onPress={() => (isShowing ? activity.stopShowing() : activity.showHow())}
      >
        {t(isShowing ? 'free.picker.stop' : 'free.picker.showHow')}
      </Button>
    </section>
  );
}

function DishToggle({ activity, tile }: FreeFoldProps & { tile: Tile }): ReactNode {
  const isPicked = useStore(activity.picks, (picks) => has(picks, tile));
  const onPress = (): void => activity.pick(toggled(activity.picks.getState(), tileSet([tile])));
  return (
    <ToggleButton {...useControl({ onPress })} isSelected={isPicked} className={css.dish}>
      <DishPicture dish={HOUSE_MENU[tile]} />
      {isPicked && <Check strokeWidth={4} aria-hidden />}
    </ToggleButton>
  );
}

/** Whether a cloth can show just the picked dishes, in how few folds, and whether this one does. */
function Answer({ activity }: FreeFoldProps): ReactNode {
  const { t } = useTranslation();
  const picks = useStore(activity.picks);
  const card = useStore(activity.card);
  const state = picks === NO_TILES ? 'invitation' : 'cannot';
  return (
    <div role="status" className={answerCss.answer} data-answer={card ? 'can' : state}>
      {card ? (
        <CanBeFilled activity={activity} card={card} />
      ) : (
        <>
          <strong>{t(`free.picker.${state}`)}</strong>
          <p>{t(`free.picker.${state}Note`)}</p>
        </>
      )}
    </div>
  );
}

function CanBeFilled({
  activity,
  card: { order, par, deck },
}: FreeFoldProps & { card: Card }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <strong>{t('free.picker.can', { par })}</strong>
      {sizeOf(order) <= MOST_DISHES ? (
        <p className={answerCss.deck} data-deck={deck}>
          {t(`free.picker.decks.${deck}`)}
        </p>
      ) : (
        <p>{t('free.picker.noOrder')}</p>
      )}
      <Progress activity={activity} picks={order} />
    </>
  );
}

function Progress({ activity, picks }: FreeFoldProps & { picks: TileSet }): ReactNode {
  const { t } = useTranslation();
  const showing = useStore(activity.showing);
  const isShown = useStore(activity.controller.hand, ({ cloth }) => visible(cloth) === picks);
  if (showing && !isShown) {
    return (
      <p className={answerCss.progress}>
        <Pointer aria-hidden />
        {t('free.picker.showing', { fold: showing.fold, folds: showing.folds })}
      </p>
    );
  }
  return (
    <p className={answerCss.progress} data-shown={isShown || undefined}>
      {isShown ? <CircleCheck aria-hidden /> : <CircleDashed aria-hidden />}
      {t(isShown ? 'free.picker.shown' : 'free.picker.notShown')}
    </p>
  );
}
