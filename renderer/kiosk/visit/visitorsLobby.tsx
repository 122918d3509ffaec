import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { StoreApi } from 'zustand/vanilla';
import { createStore } from 'zustand/vanilla';
import type { LobbyRules } from '../../activities/lobby/LobbyActivity.tsx';
import { LessonButton, ModeChoice } from '../../activities/lobby/ModeChoice.tsx';
import type { Party } from '../../activities/lobby/party.ts';
import type { Venue } from '../../activities/match/MatchActivity.tsx';
import { AccessibilityButton, HelpButton, LanguageButton } from '../../app/dialogs/buttons.tsx';
import { Toggle } from '../../widgets/fields.tsx';
import type { KioskData, KioskProps } from '../kioskData.ts';
import { kioskLineup, ROUNDS_BY_LENGTH, STARS_BY_LENGTH } from '../modes.ts';

/** At a kiosk, the operator sets the length of a match, and the visitors pick its mode. */
export function visitorsLobbyRules(data: KioskData, venue: Venue, party: Party): LobbyRules {
  const isTricky = createStore(() => false);
  const { matchLength } = data.settings;
  return {
    venue,
    stars: STARS_BY_LENGTH[matchLength],
    leaving: 'losesSeats',
    note: <VisitorsModes data={data} party={party} isTricky={isTricky} />,
    // A kiosk's visitors have no title screen to find these on.
    buttons: (
      <>
        <LessonButton />
        <HelpButton />
        <LanguageButton />
        <AccessibilityButton />
      </>
    ),
    lineupOf: (participants) =>
      kioskLineup(
        participants,
        { ...party.choices.getState(), isTricky: isTricky.getState() },
        matchLength,
      ),
  };
}

function VisitorsModes({
  data,
  party,
  isTricky,
}: KioskProps & { party: Party; isTricky: StoreApi<boolean> }): ReactNode {
  const { t } = useTranslation();
  const { modes, matchLength } = useStore(data.state).settings;
  const { mode } = useStore(party.choices);
  const hasRounds = mode === 'family' || mode === 'solo';
  return (
    <ModeChoice
      party={party}
      modes={modes}
      inForce={
        hasRounds ? [t('setup.family.rounds', { count: ROUNDS_BY_LENGTH[matchLength] })] : []
      }
    >
      <Toggle
        label={t('kiosk.tricky')}
        showsLabel
        isOn={useStore(isTricky)}
        onChange={(isOn) => isTricky.setState(isOn)}
      />
    </ModeChoice>
  );
}
