import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { closeDialog } from '../../store/game.ts';
import { Button } from '../widgets/Button.tsx';
import { Choice } from '../widgets/Choice.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { CHAPTERS, type Chapter, PLATES } from './plates.tsx';
import css from './Rulebook.module.css';

/** A chapter at a time, since seat pointers and pads cannot scroll. */
export function RulebookDialog(): ReactNode {
  const { t } = useTranslation();
  const [chapter, turnTo] = useState<Chapter>(CHAPTERS[0]);
  const Plate = PLATES[chapter];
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
            <Plate />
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
      <Button tone="gold" onPress={closeDialog}>
        {t('menu.close')}
      </Button>
    </Sheet>
  );
}
