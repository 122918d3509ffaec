import { Check, GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { LESSONS } from '../../../engine/practice/lessons.ts';
import { useApp } from '../../app/context.ts';
import type { Press } from '../../input/controls.ts';
import { Button } from '../../widgets/Button.tsx';
import { Toggle } from '../../widgets/fields.tsx';
import css from './Lobby.module.css';
import type { Mode, Party } from './party.ts';
import { QueueLine } from './QueueLine.tsx';

interface ModeChoiceProps {
  readonly party: Party;
  readonly modes: readonly Mode[];
  /** A further large choice, which leads elsewhere. */
  readonly other?: ReactNode;
  /** The rules that are switched on elsewhere, in a few words each. */
  readonly inForce: readonly string[];
  /** A further switch. */
  readonly children: ReactNode;
}

/** What to play, at home and at a kiosk. */
export function ModeChoice({ party, modes, other, inForce, children }: ModeChoiceProps): ReactNode {
  const { t } = useTranslation();
  const { mode, isEven } = useStore(party.choices);
  const isQueueing = useStore(party.queue.waiters, (waiters) => waiters.length > 0);
  const mayBeEven = mode === 'race' || mode === 'family';
  const words = [...(mayBeEven && isEven ? [t('even.about')] : []), ...inForce];
  return (
    <>
      <fieldset aria-label={t('kiosk.mode')} className={css.modes}>
        {modes.map((each) => (
          <ModeButton
            key={each}
            name={t(`kiosk.modes.${each}.name`)}
            line={t(`lobby.lines.${each}`)}
            isChosen={each === mode}
            onPress={() => party.choices.setState({ mode: each })}
          />
        ))}
        {other}
      </fieldset>
      <div className={css.switches}>
        <Toggle
          label={t('even.name')}
          showsLabel
          isOn={mayBeEven && isEven}
          isDisabled={!mayBeEven}
          onChange={(isEven) => party.choices.setState({ isEven })}
        />
        {children}
        {isQueueing ? (
          <QueueLine queue={party.queue} />
        ) : (
          words.length > 0 && <p>{words.join(' · ')}</p>
        )}
      </div>
    </>
  );
}

interface ModeButtonProps {
  readonly name: string;
  readonly line: string;
  readonly isChosen?: boolean;
  readonly onPress: (press: Press) => void;
}

export function ModeButton({ name, line, isChosen, onPress }: ModeButtonProps): ReactNode {
  return (
    <Button
      tone={isChosen ? 'green' : 'plain'}
      isCurrent={isChosen}
      className={css.mode}
      onPress={onPress}
    >
      <strong>
        {isChosen && <Check size="0.9em" strokeWidth={4} aria-hidden />}
        {name}
      </strong>{' '}
      <small>{line}</small>
    </Button>
  );
}

export function LessonButton(): ReactNode {
  const { t } = useTranslation();
  const app = useApp();
  const [first] = LESSONS;
  const open = (): Promise<void> =>
    app.stack.openWhenLoaded(
      import('../lessons/LessonsActivity.tsx'),
      ({ LessonsActivity }) => new LessonsActivity(app, { lessons: [first], first }),
    );
  return (
    <Button icon={GraduationCap} className={css.lesson} onPress={open}>
      {t('lessons.kiosk')}
    </Button>
  );
}
