import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { CutOffMatch } from '../../../engine/formats/cutOffMatch.ts';
import type { Preferences } from '../../../engine/formats/preferences.ts';
import type { Evening } from '../../../engine/match/evening.ts';
import type { Settings } from '../../../engine/match/settings.ts';
import { LobbyActivity } from '../../activities/lobby/LobbyActivity.tsx';
import { Party } from '../../activities/lobby/party.ts';
import type { MatchActivity, ResultProps, Venue } from '../../activities/match/MatchActivity.tsx';
import { offerToResume } from '../../activities/match/ResumeDialog.tsx';
import { type Activity, BARE_TABLE } from '../../app/activity.ts';
import { useApp } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import { ANY_DEVICE } from '../../input/policy.ts';
import type { Stop } from '../../platform/store.ts';
import { isPerson } from '../../seats/participant.ts';
import { placedAt, seatStyle } from '../../widgets/styles.ts';
import { advanceByItself, CHECK_MS } from '../autoAdvance.ts';
import { type KioskData, preferencesOf } from '../kioskData.ts';
import css from './IdleWarning.module.css';
import { IdleWatch, type Warnings } from './idleWatch.ts';
import { KioskResult } from './KioskResult.tsx';
import { visitorsLobbyRules } from './visitorsLobby.tsx';

/** One party's stay at a kiosk. What they choose lasts for their visit, and no longer. */
export class Visit implements Activity, Venue {
  /** A stranger at a kiosk should be folding, not answering questions. */
  readonly asksWhoCooked = false;
  readonly view = BARE_TABLE;
  readonly input = ANY_DEVICE;
  readonly preferences: StoreApi<Preferences>;
  /** The lobby, or the offer to resume, always lies over it. */
  readonly Screen = (): ReactNode => null;
  readonly Overlay = (): ReactNode => <IdleWarning warnings={useStore(this.idleWatch.warnings)} />;
  readonly Result = (props: ResultProps): ReactNode => (
    <KioskResult {...props} data={this.data} onGoodbye={() => this.back()} />
  );
  readonly evening = createStore<Evening>(() => []);
  private readonly idleWatch: IdleWatch;
  private hasBegun = false;

  constructor(
    private readonly app: App,
    private readonly data: KioskData,
    /** A match that was cut off, to be offered first. */
    private readonly offer: CutOffMatch | null,
  ) {
    const { language } = app.preferences.getState();
    this.preferences = createStore<Preferences>(() => ({
      ...preferencesOf(data.settings),
      language,
    }));
    this.idleWatch = new IdleWatch(
      app,
      () => data.settings.idleSeconds,
      () => this.back(),
    );
  }

  /** It is in sight as it opens, when its lobby has been left, and under its offer to resume. */
  onShown(): void {
    const { offer, hasBegun } = this;
    if (this.app.stack.top !== this) return;
    this.hasBegun = true;
    if (hasBegun) this.back();
    else if (!offer) this.openLobby();
    else
      offerToResume(this.app, offer, {
        onResume: () => this.resume(offer),
        onDiscard: () => this.back(),
      });
  }

  settingsFor(): Pick<Settings, 'startsEasy'> {
    return { startsEasy: true };
  }

  watchMatch(activity: MatchActivity): Stop {
    const { lineup, resumedFrom } = activity.options;
    if (!resumedFrom) this.data.countPlay(lineup.participants.filter(isPerson).length);
    return advanceByItself(this.app, activity, activity.table, CHECK_MS);
  }

  back(): void {
    this.app.stack.leave(this);
  }

  pause(): void {}

  dispose(): void {
    this.idleWatch.dispose();
    // An offer that nobody answered is not for the next party.
    this.app.saved.match.erase();
  }

  private resume(offer: CutOffMatch): void {
    // Opening the lobby tries a failed mouse reader again, and forgets its problem.
    const hasReaderFailed = this.app.devices.state.getState().miceProblem !== null;
    this.openLobby().resume(offer, hasReaderFailed);
  }

  private openLobby(): LobbyActivity {
    const party = new Party(this.data.settings.modes[0]);
    const lobby = new LobbyActivity(this.app, visitorsLobbyRules(this.data, this, party), party);
    this.app.stack.open(lobby);
    return lobby;
  }
}

/** It pauses nothing, and any sign of life makes it go. That press reaches no button under it. */
function IdleWarning({ warnings }: { warnings: Warnings }): ReactNode {
  const { t } = useTranslation();
  const seconds = warnings.kiosk;
  if (seconds === null) return <SeatWarnings warnings={warnings.seats} />;
  // It lies over any dialog, and the attribute keeps React Aria from hiding it.
  return createPortal(
    <div className={css.veil} data-react-aria-top-layer>
      <div role="alert" className={css.slate}>
        <h2>{t('kiosk.idle.heading')}</h2>
        <strong aria-hidden>{seconds}</strong>
        <p>{t('kiosk.idle.kiosk')}</p>
      </div>
    </div>,
    document.body,
  );
}

function SeatWarnings({ warnings }: { warnings: Warnings['seats'] }): ReactNode {
  const { t } = useTranslation();

  const { layout, mats } = useStore(useApp().view);
  return mats.map(({ cloth }, seat) => {
    const seconds = cloth && warnings[cloth.hem];
    if (!layout || !cloth || !seconds) return null;
    const { hem } = cloth;
    return (
      <div key={hem} style={seatStyle(layout.seats[seat], hem)}>
        <div className={css.onMat} style={placedAt(layout.seats[seat].mat.rect)}>
          <p role="alert" className={css.warning}>
            {t('kiosk.idle.seat', { count: seconds })}
          </p>
        </div>
      </div>
    );
  });
}
