import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { LESSONS } from '../../../engine/practice/lessons.ts';
import type { LobbyRules } from '../../activities/lobby/LobbyActivity.tsx';
import type { Venue } from '../../activities/match/MatchActivity.tsx';
import { useApp } from '../../app/context.ts';
import { AccessibilityButton, HelpButton, LanguageButton } from '../../app/dialogs/buttons.tsx';
import { derive } from '../../platform/store.ts';
import { Button } from '../../widgets/Button.tsx';
import { Choice, Toggle } from '../../widgets/fields.tsx';
import type { KioskData, KioskProps } from '../kioskData.ts';
import { type Choices, kioskLineup, ROUNDS_BY_LENGTH, STARS_BY_LENGTH } from '../modes.ts';
import css from './visitorsLobby.module.css';

/** At a kiosk, the operator sets the length of a match, and the visitors pick its mode. */
export function visitorsLobbyRules(data: KioskData, venue: Venue): LobbyRules {
  const choices = createStore<Choices>(() => ({ mode: data.settings.modes[0], isTricky: false }));
  const { matchLength } = data.settings;
  return {
    venue,
    stars: STARS_BY_LENGTH[matchLength],
    playsForStars: derive((get) => get(choices).mode === 'race'),
    note: <ModeChoice data={data} choices={choices} />,
    buttons: <VisitorButtons />,
    lineupOf: (participants) => kioskLineup(participants, choices.getState(), matchLength),
  };
}

/** A kiosk's visitors have no title screen to find these on. */
function VisitorButtons(): ReactNode {
  const { t } = useTranslation();
  const app = useApp();
  const [first] = LESSONS;
  const openLesson = (): Promise<void> =>
    app.stack.openWhenLoaded(
      import('../../activities/lessons/LessonsActivity.tsx'),
      ({ LessonsActivity }) => new LessonsActivity(app, { lessons: [first], first }),
    );
  return (
    <>
      <Button icon={GraduationCap} className={css.lesson} onPress={openLesson}>
        {t('lessons.kiosk')}
      </Button>
      <div className={css.icons}>
        <HelpButton />
        <LanguageButton />
        <AccessibilityButton />
      </div>
    </>
  );
}

function ModeChoice({ data, choices }: KioskProps & { choices: StoreApi<Choices> }): ReactNode {
  const { t } = useTranslation();
  const { modes, matchLength } = useStore(data.state).settings;
  const { mode, isTricky } = useStore(choices);
  return (
    <>
      {modes.length > 1 ? (
        <div className={css.modes}>
          <Choice
            label={t('kiosk.mode')}
            options={modes}
            nameOf={(option) => t(`kiosk.modes.${option}.name`)}
            value={mode}
            onChange={(chosen) => choices.setState({ mode: chosen })}
          />
        </div>
      ) : (
        <h3>{t(`kiosk.modes.${mode}.name`)}</h3>
      )}
      <p className={css.about}>
        {t(`kiosk.modes.${mode}.about`, { rounds: ROUNDS_BY_LENGTH[matchLength] })}
      </p>
      <Toggle
        label={t('kiosk.tricky')}
        showsLabel
        isOn={isTricky}
        onChange={(isOn) => choices.setState({ isTricky: isOn })}
      />
    </>
  );
}
