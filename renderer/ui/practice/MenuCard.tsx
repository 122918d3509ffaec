import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Dish } from '../../../engine/puzzle/decks.ts';
import { pictureOf } from '../../art/dishes.ts';
import setupCss from '../setup/Setup.module.css';
import { Button } from '../widgets/Button.tsx';

interface MenuCardProps {
  readonly heading: string;
  /** They stand on either side of the heading. */
  readonly dishes: readonly [Dish, Dish];
  readonly onBack: () => void;
  /** Beside Back. */
  readonly footer: ReactNode;
  readonly className: string;
  readonly children: ReactNode;
}

/** A menu that fills the window, on the set-up screen's paper. */
export function MenuCard(props: MenuCardProps): ReactNode {
  const { t } = useTranslation();
  return (
    <section className={setupCss.card}>
      <header>
        <img src={pictureOf(props.dishes[0])} alt="" />
        <h1>{props.heading}</h1>
        <img src={pictureOf(props.dishes[1])} alt="" />
      </header>
      <div className={props.className}>{props.children}</div>
      <footer>
        <Button icon={ArrowLeft} onPress={() => props.onBack()}>
          {t('menu.back')}
        </Button>
        {props.footer}
      </footer>
    </section>
  );
}
