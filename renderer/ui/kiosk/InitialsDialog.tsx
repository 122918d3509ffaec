import { Delete } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { range } from '../range.ts';
import { Button } from '../widgets/Button.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import css from './InitialsDialog.module.css';

const MOST_INITIALS = 3;

interface InitialsDialogProps {
  readonly heading: string;
  readonly note: string;
  readonly onSign: (initials: string) => void;
  readonly onCancel: () => void;
}

/** Takes initials from letters on the screen, so that any device can give them. */
export function InitialsDialog(props: InitialsDialogProps): ReactNode {
  const { t } = useTranslation();
  const [initials, setInitials] = useState<readonly string[]>([]);
  const add = (letter: string): void =>
    setInitials((given) => [...given, letter].slice(0, MOST_INITIALS));

  return (
    <Sheet heading={props.heading} note={props.note}>
      <div className={css.entry}>
        <output aria-label={t('kiosk.initials.label')} className={css.initials}>
          {range(0, MOST_INITIALS - 1).map((index) => (
            <span key={index} data-next={index === initials.length || undefined}>
              {initials[index]}
            </span>
          ))}
        </output>
        <Button
          tone="quiet"
          icon={Delete}
          label={t('kiosk.initials.erase')}
          onPress={() => setInitials((given) => given.slice(0, -1))}
        />
      </div>
      <div className={css.letters}>
        {[...t('kiosk.initials.letters')].map((letter, index) => (
          <Button key={letter} isMain={index === 0} onPress={() => add(letter)}>
            {letter}
          </Button>
        ))}
      </div>
      <div className={css.buttons}>
        <Button tone="quiet" onPress={props.onCancel}>
          {t('menu.back')}
        </Button>
        <Button
          tone="gold"
          isDisabled={initials.length === 0}
          onPress={() => props.onSign(initials.join(''))}
        >
          {t('lobby.done')}
        </Button>
      </div>
    </Sheet>
  );
}
