import { Mouse, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { PlayerSetup } from '../../../engine/formats/preferences.ts';
import { isFamily, STARS } from '../../../engine/match/settings.ts';
import { participantsOf } from '../../app/activity.ts';
import { useApp, useDevices, usePreferences } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import { DialogButton } from '../../app/dialogs/buttons.tsx';
import type { DialogProps } from '../../app/dialogs/dialog.tsx';
import { derive } from '../../platform/store.ts';
import { Toggle } from '../../widgets/fields.tsx';
import { DoneButton, Sheet } from '../../widgets/Sheet.tsx';
import css from '../lobby/Lobby.module.css';
import type { LobbyRules } from '../lobby/LobbyActivity.tsx';
import { MiceTable, useMiceNote } from '../lobby/MiceTable.tsx';
import type { Venue } from '../match/MatchActivity.tsx';
import { BotGradeRow } from '../setup/SetupActivity.tsx';
import { changeSetup, playable, withSoloLimit } from '../setup/setups.ts';
import { VariantsPanel } from '../setup/VariantsPanel.tsx';

/** At home, a lobby plays by the rules of the set-up screen. */
export function homeLobbyRules({ preferences }: App, venue: Venue): LobbyRules {
  return {
    venue,
    stars: STARS,
    playsForStars: derive((get) => !isFamily(get(preferences).setup.variants)),
    note: <Advice />,
    buttons: <SetUpButtons />,
    lineupOf: (participants) => {
      const players = participants.map(({ name }): PlayerSetup => ({ kind: 'person', name }));
      const { botGrade, variants } = playable({ ...preferences.getState().setup, players });
      return { participants, botGrade, variants };
    },
  };
}

function Advice(): ReactNode {
  const { t } = useTranslation();
  const { changePreferences } = useApp();
  const miceProblem = useDevices((devices) => devices.miceProblem);
  return (
    <>
      {miceProblem ? (
        <p role="alert">{t(`mice.troubles.${miceProblem}`)}</p>
      ) : (
        <ul>
          {t('lobby.tips', { returnObjects: true }).map((tip) => (
            <li key={tip}>{tip}</li>
          ))}
        </ul>
      )}
      <Toggle
        label={t('lobby.tableTop')}
        showsLabel
        isOn={usePreferences().isTableTop}
        onChange={(isTableTop) => changePreferences({ isTableTop })}
      />
    </>
  );
}

function SetUpButtons(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <DialogButton isNamed icon={SlidersHorizontal} name={t('lobby.rules')} opens={RulesDialog} />
      <DialogButton isNamed icon={Mouse} name={t('mice.heading')} opens={TestMiceDialog} />
    </>
  );
}

function RulesDialog({ close }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const app = useApp();
  const { setup } = usePreferences();
  const isSolo = useStore(app.view, (view) => participantsOf(view).filter(Boolean).length === 1);
  const variants = isSolo ? withSoloLimit(setup.variants) : setup.variants;
  return (
    <Sheet heading={t('lobby.rules')}>
      <div className={css.rules}>
        <VariantsPanel
          variants={variants}
          isSolo={isSolo}
          onChange={(changes) => changeSetup(app, { variants: { ...setup.variants, ...changes } })}
        />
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
      <DoneButton onPress={close} />
    </Sheet>
  );
}
