import type { TFunction } from 'i18next';
import { Mouse, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { shallow } from 'zustand/vanilla/shallow';
import { DINNER } from '../../../engine/dinner/service.ts';
import type { Variants } from '../../../engine/match/settings.ts';
import { STARS } from '../../../engine/match/settings.ts';
import { participantsOf } from '../../app/activity.ts';
import { useApp, usePreferences } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import { DialogButton } from '../../app/dialogs/buttons.tsx';
import type { DialogProps } from '../../app/dialogs/dialog.tsx';
import { derive } from '../../platform/store.ts';
import { Toggle } from '../../widgets/fields.tsx';
import { DoneButton, Sheet } from '../../widgets/Sheet.tsx';
import css from '../lobby/Lobby.module.css';
import type { LobbyRules } from '../lobby/LobbyActivity.tsx';
import { MiceTable, useMiceNote } from '../lobby/MiceTable.tsx';
import { LessonButton, ModeButton, ModeChoice } from '../lobby/ModeChoice.tsx';
import type { Choices, Party } from '../lobby/party.ts';
import { BotGradeRow } from '../setup/SetupActivity.tsx';
import { changeSetup, withSoloLimit } from '../setup/setups.ts';
import { USUAL_FAMILY_ROUNDS, VariantsPanel } from '../setup/VariantsPanel.tsx';
import type { Home } from './Home.tsx';

/** At home, Race and Family go by the rules of the set-up screen. */
export function homeLobbyRules({ preferences, saved }: App, home: Home): LobbyRules {
  const { party } = home;
  return {
    venue: home,
    stars: STARS,
    leaving: 'keepsSeats',
    profileNames: derive((get) => get(saved.profiles).profiles.map(({ name }) => name), shallow),
    note: <HomeModes home={home} />,
    buttons: <SetUpButtons party={party} />,
    lineupOf: (participants) => {
      const { setup } = preferences.getState();
      const variants = variantsFor(party.choices.getState(), setup.variants);
      return {
        participants,
        botGrade: setup.botGrade,
        variants: participants.length === 1 ? withSoloLimit(variants) : variants,
      };
    },
  };
}

function variantsFor({ mode, isEven }: Choices, variants: Variants): Variants {
  if (mode === 'dinner') return DINNER;
  return {
    ...variants,
    isEven,
    familyRounds: mode === 'family' ? (variants.familyRounds ?? USUAL_FAMILY_ROUNDS) : null,
  };
}

function HomeModes({ home }: { home: Home }): ReactNode {
  const { t } = useTranslation();
  const { changePreferences, saved } = useApp();
  const { setup, isTableTop } = usePreferences();
  const choices = useStore(home.party.choices);
  const isUnderWay = useStore(
    saved.tournament,
    (tournament) => tournament !== null && tournament.stage > 0,
  );
  const tournament = (
    <ModeButton
      name={t('tournament.heading')}
      line={t(isUnderWay ? 'tournament.carryOn' : 'lobby.lines.tournament')}
      onPress={() => void home.openTournament()}
    />
  );
  return (
    <ModeChoice
      party={home.party}
      modes={['race', 'family', 'dinner']}
      other={tournament}
      inForce={
        choices.mode === 'dinner' ? [] : rulesInWords(t, variantsFor(choices, setup.variants))
      }
    >
      <Toggle
        label={t('lobby.tableTop')}
        showsLabel
        isOn={isTableTop}
        onChange={(isTableTop) => changePreferences({ isTableTop })}
      />
    </ModeChoice>
  );
}

/** Those that differ from the printed game. */
function rulesInWords(t: TFunction, variants: Variants): string[] {
  const { decks, familyRounds, foldLimit, timeLimitSeconds, freshCards, isEven } = variants;
  return [
    familyRounds !== null && t('setup.family.rounds', { count: familyRounds }),
    !isEven && decks.kind !== 'standard' && t(`setup.decks.${decks.kind}`),
    foldLimit !== null && t('setup.foldLimit.label'),
    timeLimitSeconds !== null && t('setup.seconds', { count: timeLimitSeconds }),
    freshCards && t('setup.freshCards.label'),
  ].filter((words) => words !== false);
}

function SetUpButtons({ party }: { party: Party }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <LessonButton />
      <DialogButton
        icon={SlidersHorizontal}
        name={t('lobby.rules')}
        opens={(dialog) => <RulesDialog {...dialog} party={party} />}
      />
      <DialogButton icon={Mouse} name={t('mice.heading')} opens={TestMiceDialog} />
    </>
  );
}

function RulesDialog({ close, party }: DialogProps & { party: Party }): ReactNode {
  const { t } = useTranslation();
  const app = useApp();
  const { setup } = usePreferences();
  const isSolo = useStore(app.view, (view) => participantsOf(view).filter(Boolean).length === 1);
  const isFamily = useStore(party.choices).mode === 'family';
  const chosen = variantsFor({ mode: isFamily ? 'family' : 'race', isEven: false }, setup.variants);
  const variants = isSolo ? withSoloLimit(chosen) : chosen;
  const change = (changes: Partial<Variants>): void => {
    if ('familyRounds' in changes)
      party.choices.setState({ mode: changes.familyRounds ? 'family' : 'race' });
    changeSetup(app, { variants: { ...setup.variants, ...changes } });
  };
  return (
    <Sheet heading={t('lobby.rules')}>
      <div className={css.rules}>
        <VariantsPanel variants={variants} isSolo={isSolo} onChange={change} />
        <BotGradeRow grade={setup.botGrade} />
      </div>
      <DoneButton onPress={close} />
    </Sheet>
  );
}

function TestMiceDialog({ close }: DialogProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Sheet heading={t('mice.heading')} note={useMiceNote()}>
      <MiceTable />
      <p>{t('lobby.tips', { returnObjects: true }).join(' ')}</p>
      <DoneButton onPress={close} />
    </Sheet>
  );
}
