import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import { Button } from '../../../widgets/Button.tsx';
import { DishPicture } from '../../../widgets/DishPicture.tsx';
import { useKiosk, useOperator } from '../hooks.ts';
import { NameDialog } from '../naming/NameDialog.tsx';
import panel from '../Panel.module.css';
import { LogoEditor } from '../pictures/LogoEditor.tsx';
import { MenuEditor } from '../pictures/MenuEditor.tsx';
import css from './pages.module.css';

const EDITORS = {
  name: CafeNameDialog,
  tonight: TonightDialog,
  logo: LogoEditor,
  dishes: MenuEditor,
};

export function CafePage(): ReactNode {
  const { t } = useTranslation();
  const { cafeName, tonight } = useKiosk().settings;
  const logoUrl = useStore(useOperator().data.cafe).logoUrl;
  return (
    <>
      <Showing what="name">
        <bdi className={css.cafeName}>{cafeName || t('title.name')}</bdi>
      </Showing>
      <Showing what="tonight">
        {tonight ? (
          <bdi className={css.tonight}>{tonight}</bdi>
        ) : (
          <p className={panel.note}>{t('operator.cafe.noTonight')}</p>
        )}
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

function Showing(props: { what: keyof typeof EDITORS; children: ReactNode }): ReactNode {
  const operator = useOperator();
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
        onPress={() => operator.startTask(EDITORS[what])}
      >
        {t('operator.change')}
      </Button>
    </div>
  );
}

function CafeNameDialog(): ReactNode {
  const { t } = useTranslation();
  const { endTask, changeSettings } = useOperator();
  return (
    <NameDialog
      heading={t('operator.cafe.name')}
      name={useKiosk().settings.cafeName}
      placeholder={t('title.name')}
      onCancel={endTask}
      onDone={(cafeName) => {
        endTask();
        void changeSettings({ cafeName });
      }}
    />
  );
}

function TonightDialog(): ReactNode {
  const { t } = useTranslation();
  const { endTask, changeSettings } = useOperator();
  return (
    <NameDialog
      heading={t('operator.cafe.tonight')}
      name={useKiosk().settings.tonight}
      placeholder={t('operator.cafe.noTonight')}
      onCancel={endTask}
      onDone={(tonight) => {
        endTask();
        void changeSettings({ tonight });
      }}
    />
  );
}
