import { Maximize, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import type { CutOffMatch } from '../../../engine/formats/cutOffMatch.ts';
import type { Evening } from '../../../engine/match/evening.ts';
import { levelOf } from '../../../engine/match/levels.ts';
import type { Settings } from '../../../engine/match/settings.ts';
import { isFamily } from '../../../engine/match/settings.ts';
import { LESSONS } from '../../../engine/practice/lessons.ts';
import { withRecordsById } from '../../../engine/practice/matchRecords.ts';
import { profileWithId } from '../../../engine/practice/roster.ts';
import { newTournament, withEntrant } from '../../../engine/tournament/tournament.ts';
import type { Activity } from '../../app/activity.ts';
import { useApp } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import { SettingsButton } from '../../app/dialogs/SettingsDialog.tsx';
import type { Stop } from '../../platform/store.ts';
import type { Participant } from '../../seats/participant.ts';
import { isPerson, lineupOf } from '../../seats/participant.ts';
import { Button } from '../../widgets/Button.tsx';
import css from '../../widgets/dialogs.module.css';
import { LobbyActivity } from '../lobby/LobbyActivity.tsx';
import { Party } from '../lobby/party.ts';
import {
  MatchActivity,
  type MatchOptions,
  type ResultProps,
  type Venue,
} from '../match/MatchActivity.tsx';
import { ResultSheet } from '../match/ResultSheet.tsx';
import { matchToResume } from '../match/savedMatch.ts';
import { SetupActivity } from '../setup/SetupActivity.tsx';
import { changeSetup, quickSetup, soloSetup } from '../setup/setups.ts';
import { homeLobbyRules } from './homeLobby.tsx';
import { currentPlayer, isFirstMatch, playersAfter, profileIdsOf } from './seatProfiles.ts';

/** The game as it is played at home: the ways into a match, and what is kept of one. */
export class Home implements Venue {
  readonly asksWhoCooked = true;
  /** Until a match has been finished, Play and Solo offer basic cards only. */
  readonly takesBeginnerOffer = createStore(() => true);
  readonly Result = (props: ResultProps): ReactNode => <HomeResult {...props} home={this} />;
  readonly PauseButtons = PauseButtons;

  readonly evening = createStore<Evening>(() => []);
  readonly party: Party;

  constructor(readonly app: App) {
    this.party = new Party(isFamily(app.preferences.getState().setup.variants) ? 'family' : 'race');
  }

  /** A match against two bots, or for somebody new the lessons that lead to it. */
  play(): void {
    const { stack, saved, preferences } = this.app;
    const { wasOfferedLessons, lessons } = saved.progress;
    const newMatch = (): Activity => this.quickMatch(quickSetup, 'title');
    // Guests may have played before there were profiles to say so.
    const hasPlayed = !saved.profiles.getState().current && preferences.getState().hasFinishedMatch;
    if (wasOfferedLessons || lessons.length > 0 || hasPlayed) {
      stack.open(newMatch());
      return;
    }
    void stack.openWhenLoaded(import('../lessons/LessonsActivity.tsx'), ({ LessonsActivity }) => {
      saved.changeProgress((progress) => ({ ...progress, wasOfferedLessons: true }));
      return new LessonsActivity(this.app, { lessons: LESSONS, first: LESSONS[0], newMatch });
    });
  }

  newSolo(): Activity {
    return this.quickMatch(soloSetup, 'practice');
  }

  newSetup(): SetupActivity {
    return new SetupActivity(this.app, this);
  }

  newLobby(): LobbyActivity {
    return new LobbyActivity(this.app, homeLobbyRules(this.app, this), this.party);
  }

  /** A new one begins with the names of those who are seated. `saved` is a heat that was cut off. */
  openTournament(saved?: CutOffMatch): Promise<void> {
    const { app, party } = this;
    const names = [...party.seats.getState(), ...party.kept.getState()].flatMap((player) =>
      player && isPerson(player) ? [player.name] : [],
    );
    return app.stack.openWhenLoaded(
      import('../tournament/TournamentActivity.tsx'),
      ({ TournamentActivity }) => {
        app.saved.tournament.setState(
          (tournament) => tournament ?? names.reduce(withEntrant, newTournament(app.newSeed())),
          true,
        );
        return new TournamentActivity(app, { isOrganised: true, PauseButtons, cutOff: saved });
      },
    );
  }

  settingsFor(participants: readonly Participant[]): Pick<Settings, 'levels' | 'startsEasy'> {
    const profiles = this.app.saved.profiles.getState();
    const levels = profileIdsOf(participants, profiles).map((id) => {
      const profile = profileWithId(profiles, id);
      return profile ? levelOf(profile.progress) : 0;
    });
    return { levels, startsEasy: isFirstMatch(this.app.preferences.getState(), profiles) };
  }

  /** Opens the screen that a saved match came from, and the match over it. */
  resume(saved: CutOffMatch): void {
    const { app } = this;
    if (saved.menu === 'tournament') {
      void this.openTournament(saved);
      return;
    }
    if (saved.menu === 'lobby') {
      const lobby = this.newLobby();
      app.stack.open(lobby);
      lobby.resume(saved);
      return;
    }
    if (saved.menu === 'setup') app.stack.open(this.newSetup());
    const options = { ...matchToResume(saved, false), venue: this, origin: saved.menu };
    app.stack.open(new MatchActivity(app, options));
  }

  watchMatch({ table }: MatchActivity): Stop {
    const { saved, preferences, changePreferences } = this.app;
    const profileIds = profileIdsOf(table.getState().participants, saved.profiles.getState());
    return table.subscribe(({ match }, before) => {
      if (match.phase.name === before.match.phase.name) return;

      saved.profiles.setState((profiles) => withRecordsById(profiles, match, profileIds));
      const isGuest = saved.profiles.getState().current === null;
      if (match.phase.name === 'over' && isGuest && !preferences.getState().hasFinishedMatch)
        changePreferences({ hasFinishedMatch: true });
    });
  }

  /** Keeps the set-up's seats with their profiles. */
  followProfiles(): Stop {
    const { app } = this;
    return app.saved.profiles.subscribe((now, before) => {
      const { setup } = app.preferences.getState();
      const players = playersAfter(setup.players, before, now);
      if (!shallow(players, setup.players)) changeSetup(app, { players });
    });
  }

  private quickMatch(setupOf: typeof quickSetup, origin: MatchOptions['origin']): MatchActivity {
    const { app } = this;
    const preferences = app.preferences.getState();
    const profiles = app.saved.profiles.getState();
    const isNewcomer = isFirstMatch(preferences, profiles);
    const setup = setupOf(currentPlayer(preferences.setup, profiles), {
      isNewcomer,
      isBeginner: isNewcomer && this.takesBeginnerOffer.getState(),
    });
    return new MatchActivity(app, { venue: this, origin, lineup: lineupOf(setup) });
  }
}

function HomeResult({ activity, table, result, home }: ResultProps & { home: Home }): ReactNode {
  const { t } = useTranslation();
  const { stack } = useApp();
  const { origin } = activity.options;
  const [title] = stack.all;
  const leave = (): void =>
    origin === 'title' ? stack.leave(activity, home.newSetup()) : activity.leave();
  return (
    <ResultSheet activity={activity} table={table} result={result}>
      <div className={css.afterMatch}>
        <Button tone="gold" icon={RotateCcw} onPress={() => activity.rematch()}>
          {t(table.participants.length === 1 ? 'result.again' : 'result.rematch')}
        </Button>
        <Button onPress={() => stack.returnTo(title)}>{t('result.title')}</Button>
        <Button onPress={leave}>
          {t(origin === 'practice' ? 'practice.heading' : 'title.setUp')}
        </Button>
      </div>
    </ResultSheet>
  );
}

function PauseButtons(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <SettingsButton isNamed />
      <Button icon={Maximize} onPress={useApp().window.toggleFullScreen}>
        {t('menu.fullScreen')}
      </Button>
    </>
  );
}
