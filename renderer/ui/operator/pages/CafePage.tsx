import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import { useCafe } from '../../../store/kiosk/cafe.ts';
import { useKiosk } from '../../../store/kiosk/kiosk.ts';
import { startTask } from '../../../store/kiosk/operator.ts';
import { Button } from '../../widgets/Button.tsx';
import { DishPicture } from '../../widgets/DishPicture.tsx';
import panel from '../Panel.module.css';
import css from './pages.module.css';

export function CafePage(): ReactNode {
  const { t } = useTranslation();
  const cafeName = useKiosk((kiosk) => kiosk.settings.cafeName);
  const logoUrl = useCafe((cafe) => cafe.logoUrl);
  return (
    <>
      <Showing what="name">
        <bdi className={css.cafeName}>{cafeName || t('title.name')}</bdi>
      </Showing>
      <Showing what="logo">
        {logoUrl ? (
          <img src={logoUrl} alt={t('operator.cafe.logo')} className={css.logo} />
        ) : (
          <p className={panel.note}>{t('operator.logo.none')}</p>
        )}
      </Showing>
      <Showing what="dishes">
        <div className={css.dishes}>
          {HOUSE_MENU.map((dish) => (
            <DishPicture key={dish} dish={dish} />
          ))}
        </div>
      </Showing>
    </>
  );
}

function Showing(props: { what: 'name' | 'logo' | 'dishes'; children: ReactNode }): ReactNode {
  const { what, children } = props;
  const { t } = useTranslation();
  return (
    <div className={css.showing}>
      <div>
        <h3>{t(`operator.cafe.${what}`)}</h3>
        <p className={panel.note}>{t(`operator.cafe.notes.${what}`)}</p>
      </div>
      <div className={css.shown}>{children}</div>
      <Button
        icon={Pencil}
        label={t(`operator.cafe.change.${what}`)}
        onPress={() => startTask(what)}
      >
        {t('operator.change')}
      </Button>
    </div>
  );
}
