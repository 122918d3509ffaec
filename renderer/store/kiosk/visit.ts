import { create } from 'zustand';
import { DEFAULT_PREFERENCES } from '../../../engine/formats/preferences.ts';
import { forgetCutOffMatch } from '../cutOff.ts';
import { showMenu } from '../game.ts';
import { emptyLobby, setHouseRules } from '../lobby.ts';
import { usePreferences } from '../preferences.ts';
import { useKiosk } from './kiosk.ts';
import { type Choices, kioskLineup, STARS_BY_LENGTH } from './modes.ts';
import { isWaitingForVisitors, useStage } from './stage.ts';

/** As in the game's own defaults, the music stays below the effects. */
const MUSIC_SHARE = DEFAULT_PREFERENCES.musicVolume / DEFAULT_PREFERENCES.effectsVolume;

export const useChoices = create<Choices>(() => ({ mode: 'race', isTricky: false }));

/** Gives each visit the operator's settings, and nothing of the visit before it. */
export function connectVisits(): void {
  useKiosk.subscribe(({ settings }, before) => {
    // Closing time brings the settings anew, and must not undo what the visitors have chosen.
    if (settings !== before.settings && useStage.getState().stage !== 'visit') applySettings();
  });
  useStage.subscribe((_, before) => {
    if (before.stage === 'visit') forgetVisitors();
    applySettings();
  });
  applySettings();
}

export function endVisit(): void {
  showMenu('attract');
  forgetCutOffMatch();
}

function forgetVisitors(): void {
  emptyLobby();
  forgetCutOffMatch();
}

function applySettings(): void {
  const { modes, matchLength, volume, layout } = useKiosk.getState().settings;
  if (useStage.getState().stage !== 'visit')
    useChoices.setState({ mode: modes[0], isTricky: false });
  setHouseRules({
    stars: STARS_BY_LENGTH[matchLength],
    lineupOf: (guests) => kioskLineup(guests, useChoices.getState(), matchLength),
  });
  usePreferences.setState({
    preferences: {
      ...DEFAULT_PREFERENCES,
      isTableTop: layout === 'flat',
      effectsVolume: volume,
      musicVolume: MUSIC_SHARE * volume,
      // A café should not have to listen to bots all day.
      isMuted: isWaitingForVisitors(),
    },
  });
}
