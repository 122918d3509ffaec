import { MoveRight, Undo } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import cloche from '../../../assets/icons/cloche.svg';
import token from '../../../assets/icons/token.svg';
import { closeDialog } from '../../store/game.ts';
import { hemOf } from '../styles.ts';
import { Button } from '../widgets/Button.tsx';
import { DishPicture } from '../widgets/DishPicture.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import css from './HelpDialog.module.css';

export function HelpDialog(): ReactNode {
  const { t } = useTranslation();
  return (
    <Sheet heading={t('menu.help')}>
      <ol className={css.lessons}>
        <Lesson name="read">
          <span className={css.order}>
            <span className={css.doily}>
              <DishPicture dish="pizza" />
              <DishPicture dish="watermelon" />
            </span>
          </span>
        </Lesson>
        <Lesson name="fold">
          <span className={css.strip} style={hemOf(0)}>
            <DishPicture dish="pizza" />
            <DishPicture dish="coffee" />
            <DishPicture dish="watermelon" />
            <Undo size="3rem" strokeWidth={2} />
          </span>
          <MoveRight strokeWidth={3} />
          <span className={css.strip} style={hemOf(0)}>
            <DishPicture dish="pizza" />
            <DishPicture dish="watermelon" />
          </span>
        </Lesson>
        <Lesson name="serve">
          <img src={cloche} alt="" className={css.cloche} />
          <img src={token} alt="" className={css.token} />
        </Lesson>
      </ol>
      <div className={css.references}>
        <Reference heading={t('help.tricks')} entries={t('help.mouse', { returnObjects: true })} />
        <Reference heading={t('help.keyboard')} entries={t('help.keys', { returnObjects: true })} />
      </div>
      <Button tone="gold" className={css.close} onPress={closeDialog}>
        {t('menu.close')}
      </Button>
    </Sheet>
  );
}

function Lesson({
  name,
  children,
}: {
  name: 'read' | 'fold' | 'serve';
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <li>
      <div className={css.picture} aria-hidden>
        {children}
      </div>
      <h3>{t(`help.${name}.heading`)}</h3>
      <p>{t(`help.${name}.text`)}</p>
    </li>
  );
}

function Reference({
  heading,
  entries,
}: {
  heading: string;
  entries: Record<string, string[]>;
}): ReactNode {
  return (
    <section>
      <h3>{heading}</h3>
      <dl>
        {Object.entries(entries).map(([key, [term, meaning]]) => (
          <div key={key}>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
