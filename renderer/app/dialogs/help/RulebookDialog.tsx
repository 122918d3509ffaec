import { ArrowDown, Gauge, Shuffle, Sparkles, Timer, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import cloche from '../../../../assets/icons/cloche.svg';
import token from '../../../../assets/icons/token.svg';
import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import { Button } from '../../../widgets/Button.tsx';
import { Choice } from '../../../widgets/fields.tsx';
import { Swatch } from '../../../widgets/names.tsx';
import { Sheet } from '../../../widgets/Sheet.tsx';
import { Star } from '../../../widgets/Stars.tsx';
import type { DialogProps } from '../dialog.tsx';
import { CardPicture, ClothPicture } from './pictures.tsx';
import css from './Rulebook.module.css';

const CHAPTERS = ['cloth', 'cards', 'round', 'stars', 'variants', 'solo'] as const;
type Chapter = (typeof CHAPTERS)[number];

/** Neighbours on the house cloth, and a pair two steps apart on its diagonal. */
const BASIC = [HOUSE_MENU[0], HOUSE_MENU[1]];
const ADVANCED = [HOUSE_MENU[5], HOUSE_MENU[15]];

/** The picture beside each chapter. */
const PICTURES: Readonly<Record<Chapter, () => ReactNode>> = {
  cloth: () => <ClothPicture dishes={HOUSE_MENU} />,
  cards: () => (
    <>
      <span className={css.row}>
        <CardPicture deck="basic" dishes={BASIC} />
        <CardPicture deck="advanced" dishes={ADVANCED} />
      </span>
      <ArrowDown strokeWidth={3} />
      <span className={css.row}>
        <ClothPicture dishes={BASIC} />
        <ClothPicture dishes={ADVANCED} />
      </span>
    </>
  ),
  round: () => (
    <>
      <img src={cloche} alt="" className={css.cloche} />
      <span className={css.row}>
        <img src={token} alt="" className={css.token} />
        <img src={token} alt="" className={css.token} />
      </span>
    </>
  ),
  stars: () => (
    <>
      <Standing hem={0} stars={3} />
      <Standing hem={1} stars={1} />
      <Standing hem={2} stars={0} />
    </>
  ),
  variants: () => (
    <span className={css.badges}>
      <Shuffle />
      <Gauge />
      <Timer />
      <Users />
      <Sparkles />
    </span>
  ),
  solo: () => (
    <>
      <span className={css.badges}>
        <Timer />
      </span>
      <Standing hem={0} stars={3} />
    </>
  ),
};

function Standing({ hem, stars }: { hem: number; stars: number }): ReactNode {
  return (
    <span className={css.standing}>
      <Swatch hem={hem} />
      {[1, 2, 3].map((number) => (
        <Star key={number} isLost={number > stars} />
      ))}
    </span>
  );
}

/** A chapter at a time, since seat pointers and pads cannot scroll. */
export function RulebookDialog({ close }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const [chapter, turnTo] = useState<Chapter>(CHAPTERS[0]);
  const Picture = PICTURES[chapter];
  const rules: Record<string, string[]> = t(`rulebook.${chapter}.rules`, { returnObjects: true });
  return (
    <Sheet heading={t('rulebook.heading')}>
      <Choice
        label={t('rulebook.chapters')}
        options={CHAPTERS}
        nameOf={(option) => t(`rulebook.${option}.name`)}
        value={chapter}
        onChange={turnTo}
      />
      <section className={css.page} aria-live="polite">
        <figure className={css.plate}>
          <div aria-hidden>
            <Picture />
          </div>
          <figcaption>{t(`rulebook.${chapter}.caption`)}</figcaption>
        </figure>
        <dl className={css.rules}>
          {Object.entries(rules).map(([key, [term, rule]]) => (
            <div key={key}>
              <dt>{term}</dt>
              <dd>{rule}</dd>
            </div>
          ))}
        </dl>
      </section>
      <Button tone="gold" onPress={close}>
        {t('menu.close')}
      </Button>
    </Sheet>
  );
}
