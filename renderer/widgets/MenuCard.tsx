import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Dish } from '../../engine/puzzle/decks.ts';
import { housePictureOf } from '../art/dishes.ts';
import { Button } from './Button.tsx';
import css from './MenuCard.module.css';

interface MenuCardProps {
  readonly heading: string;
  /** They stand on either side of the heading. */
  readonly dishes: readonly [Dish, Dish];
  readonly onBack?: () => void;
  /** Beside Back. */
  readonly footer: ReactNode;
  readonly children: ReactNode;
}

/** A menu that fills the window. */
export function MenuCard(props: MenuCardProps): ReactNode {
  const { t } = useTranslation();
  return (
    <section className={css.card}>
      <header>
        <img src={housePictureOf(props.dishes[0])} alt="" />
        <h1>{props.heading}</h1>
        <img src={housePictureOf(props.dishes[1])} alt="" />
      </header>
      {props.children}
      <footer>
        {props.onBack && (
          <Button icon={ArrowLeft} onPress={() => props.onBack?.()}>
            {t('menu.back')}
          </Button>
        )}
        {props.footer}
      </footer>
    </section>
  );
}
