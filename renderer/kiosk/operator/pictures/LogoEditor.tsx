import { Check, Image as ImageIcon, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../widgets/Button.tsx';
import { useOperator } from '../hooks.ts';
import panel from '../Panel.module.css';
import { Panel } from '../Panel.tsx';
import { adoptLogo } from './cafeDrafts.ts';
import css from './editors.module.css';
import { PictureChooser } from './PictureChooser.tsx';

export function LogoEditor(): ReactNode {
  const { t } = useTranslation();
  const { data, endTask } = useOperator();
  const [draft, setDraft] = useState(() => data.cafe.getState().logoUrl);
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
      <AcceptButtons label={t('operator.logo.accept')} adopt={() => adoptLogo(data, draft)} />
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

/** Nothing changes until the second of these is pressed. If that fails, the draft stays open. */
export function AcceptButtons(props: { label: string; adopt: () => Promise<void> }): ReactNode {
  const { t } = useTranslation();
  const { attempt, endTask } = useOperator();
  const [isBusy, setIsBusy] = useState(false);
  const accept = async (): Promise<void> => {
    setIsBusy(true);
    await attempt(() => props.adopt().then(endTask));
    setIsBusy(false);
  };
  return (
    <>
      <Button isDisabled={isBusy} onPress={endTask}>
        {t('operator.cancel')}
      </Button>
      <Button tone="gold" icon={Check} isDisabled={isBusy} onPress={accept}>
        {props.label}
      </Button>
    </>
  );
}
