import { BookOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { closeDialog, openDialog } from '../../store/game.ts';
import { Button } from '../widgets/Button.tsx';
import { Choice } from '../widgets/Choice.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { HelpBasics } from './HelpBasics.tsx';
import { ButtonControls, PointerControls } from './HelpControls.tsx';
import css from './HelpDialog.module.css';

const TOPICS = ['basics', 'pointer', 'buttons'] as const;
const PAGES = { basics: HelpBasics, pointer: PointerControls, buttons: ButtonControls };

export function HelpDialog(): ReactNode {
  const { t } = useTranslation();
  const [topic, setTopic] = useState<(typeof TOPICS)[number]>('basics');
  const Page = PAGES[topic];
  return (
    <Sheet heading={t('menu.help')}>
      <Choice
        label={t('access.help.topics')}
        options={TOPICS}
        nameOf={(option) => t(`access.help.${option}`)}
        value={topic}
        onChange={setTopic}
      />
      <div className={css.page}>
        <Page />
      </div>
      <div className={css.buttons}>
        <Button icon={BookOpen} onPress={({ device }) => openDialog('rulebook', device)}>
          {t('rulebook.heading')}
        </Button>
        <Button tone="gold" onPress={closeDialog}>
          {t('menu.close')}
        </Button>
      </div>
    </Sheet>
  );
}
