import { MoveRight, Undo } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import cloche from '../../../assets/icons/cloche.svg';
import token from '../../../assets/icons/token.svg';
import { hemOf } from '../styles.ts';
import { DishPicture } from '../widgets/DishPicture.tsx';
import css from './HelpDialog.module.css';

/** A round in three pictures. */
export function HelpBasics(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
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
      <p className={css.aside}>
        <strong>{t('access.clicks.label')}</strong>
        {t('access.clicks.note')}
      </p>
    </>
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
