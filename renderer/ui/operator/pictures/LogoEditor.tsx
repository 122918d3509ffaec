import { Image as ImageIcon, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useCafe } from '../../../store/kiosk/cafe.ts';
import { adoptLogo } from '../../../store/kiosk/cafeDrafts.ts';
import { endTask } from '../../../store/kiosk/operator.ts';
import { Button } from '../../widgets/Button.tsx';
import panel from '../Panel.module.css';
import { Panel } from '../Panel.tsx';
import { AcceptButtons } from './AcceptButtons.tsx';
import css from './editors.module.css';
import { PictureChooser } from './PictureChooser.tsx';

export function LogoEditor(): ReactNode {
  const { t } = useTranslation();
  const [draft, setDraft] = useState(() => useCafe.getState().logoUrl);
  const [isChoosing, setIsChoosing] = useState(false);
  if (isChoosing) {
    return (
      <PictureChooser
        kind="logo"
        onBack={() => setIsChoosing(false)}
        onChoose={({ url }) => {
          setDraft(url);
          setIsChoosing(false);
        }}
      />
    );
  }

  const buttons = (
    <>
      <Button icon={ImageIcon} isMain onPress={() => setIsChoosing(true)}>
        {t('operator.chooser.heading')}
      </Button>
      <Button
        icon={Trash2}
        className={panel.apart}
        isDisabled={!draft}
        onPress={() => setDraft(null)}
      >
        {t('operator.logo.remove')}
      </Button>
      <AcceptButtons label={t('operator.logo.accept')} adopt={() => adoptLogo(draft)} />
    </>
  );
  return (
    <Panel heading={t('operator.cafe.logo')} onBack={endTask} buttons={buttons}>
      <div className={css.logo}>
        {draft ? <img src={draft} alt={t('operator.cafe.logo')} /> : t('operator.logo.none')}
      </div>
    </Panel>
  );
}
