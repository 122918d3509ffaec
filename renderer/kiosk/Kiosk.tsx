import type { ReactNode } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import type { CutOffMatch } from '../../engine/formats/cutOffMatch.ts';
import type { Preferences } from '../../engine/formats/preferences.ts';
import type { MatchActivity } from '../activities/match/MatchActivity.tsx';
import { TournamentActivity } from '../activities/tournament/TournamentActivity.tsx';
import { type Activity, BARE_TABLE } from '../app/activity.ts';
import type { App } from '../app/createApp.ts';
import type { InputPolicy } from '../input/policy.ts';
import { firstLanguageOf } from '../platform/languages.ts';
import type { Bridge } from '../platform/shell.ts';
import { derive, type Stop, stopAll, watch } from '../platform/store.ts';
import { Attract } from './attract/Attract.tsx';
import { ClosedScreen, WAITING_POLICY } from './attract/Poster.tsx';
import { advanceByItself, CHECK_MS } from './autoAdvance.ts';
import { KioskData, preferencesOf } from './kioskData.ts';
import { listenToUsers } from './userInput.ts';
import { Visit } from './visit/Visit.tsx';
import { WakeInput } from './wakeInput.ts';

/** Loads what a kiosk has saved, and opens it. No profile or preference is read or written. */
export async function openKiosk(app: App, shell: Bridge): Promise<void> {
  const [data, offer] = await Promise.all([
    KioskData.load(app, shell),
    app.saved.match.load(),
    app.saved.pads.load(),
    app.saved.bestServices.load(),
    app.saved.tournament.load(),
  ]);
  app.stack.open(new Kiosk(app, data, offer));
}

/**
 * The root of the stack at a kiosk. On it lies the attract loop, a visit or the operator's menu.
 * By itself it is the screen outside opening hours.
 */
export class Kiosk implements Activity {
  readonly view = BARE_TABLE;
  /** Mice are read between visits too, so that no first click is missed. */
  readonly input: InputPolicy = { ...WAITING_POLICY, readsMice: true };
  readonly preferences: StoreApi<Preferences>;
  readonly showsStorageProblems = true;
  readonly Screen = (): ReactNode => <ClosedScreen data={this.data} />;
  private readonly stops: readonly Stop[];
  private cancelLanguageLapse: Stop = () => {};

  constructor(
    private readonly app: App,
    private readonly data: KioskData,
    /** A match that was cut off, until it has been offered. */
    private offer: CutOffMatch | null,
  ) {
    this.preferences = createStore(() => preferencesOf(data.settings));
    const wake = new WakeInput(app, {
      isWaiting: () => this.isWaiting,
      startVisit: () => this.startVisit(),
      callOperator: () => void this.callOperator(),
    });
    const opening = derive((get) => {
      const { needsPin, isWithinHours } = get(data.state);
      return { needsPin, isWithinHours };
    }, shallow);
    const child = derive((get) => get(app.stack.activities).at(1));
    this.stops = [
      listenToUsers(app.devices, (input) => wake.take(input)),
      // A visit that has begun may run past closing time.
      opening.subscribe(({ needsPin }) => (needsPin || this.isWaiting) && this.onShown()),
      watch(data.state, ({ settings }) =>
        app.phones.rules.setState({ areAllowed: settings.allowsPhones, needAdmission: true }),
      ),
      child.subscribe(() => this.resetPreferences()),
      data.state.subscribe(
        (now, before) => now.settings !== before.settings && this.resetPreferences(),
      ),
      this.preferences.subscribe(
        (now, before) => now.language !== before.language && this.forgetLanguageSoon(),
      ),
    ];
    this.resetPreferences();
  }

  onShown(): void {
    const { needsPin, isWithinHours } = this.data.state.getState();
    // A kiosk without a PIN must not open, not even to resume a match.
    if (needsPin) void this.callOperator();
    else if (this.app.saved.tournament.getState()) this.showTournament();
    else if (this.offer && this.offer.menu !== 'tournament') this.startVisit();
    else
      this.app.stack.returnTo(this, isWithinHours ? new Attract(this.app, this.data) : undefined);
  }

  back(): void {}

  pause(): void {}

  dispose(): void {
    stopAll([...this.stops, this.cancelLanguageLapse]);
  }

  private get isWaiting(): boolean {
    const child = this.app.stack.all.at(1);
    return (!child || child instanceof Attract) && !this.data.state.getState().needsPin;
  }

  /** It has no idle watch: it stays, whatever the hour, until the operator ends it. */
  private showTournament(): void {
    const { app, offer } = this;
    this.offer = null;
    const watchMatch = (activity: MatchActivity): Stop =>
      advanceByItself(app, activity, activity.table, CHECK_MS);
    app.stack.returnTo(
      this,
      new TournamentActivity(app, { isOrganised: false, cutOff: offer ?? undefined, watchMatch }),
    );
  }

  private startVisit(): void {
    const offer = this.offer?.menu === 'tournament' ? null : this.offer;
    this.offer = null;
    this.app.stack.returnTo(this, new Visit(this.app, this.data, offer));
  }

  private async callOperator(): Promise<void> {
    const { Operator } = await import('./operator/Operator.tsx');
    const { stack } = this.app;
    if (stack.all.some((activity) => activity instanceof Operator)) return;
    const operator = new Operator(this.app, this.data, this.preferences);
    if (this.isWaiting || this.data.state.getState().needsPin) {
      stack.returnTo(this, operator);
      return;
    }
    // The visitors find their match as they left it.
    stack.pause(null);
    stack.open(operator);
  }

  private resetPreferences(): void {
    this.preferences.setState({
      ...preferencesOf(this.data.settings),
      language: firstLanguageOf([this.app.launchLanguage]),
      // A café should not have to listen to bots all day.
      isMuted: this.isWaiting,
    });
  }

  /** Resets a language that was chosen on the first screen, if no visit follows. */
  private forgetLanguageSoon(): void {
    this.cancelLanguageLapse();
    const ms = 1000 * this.data.settings.idleSeconds;
    this.cancelLanguageLapse = this.app.clock.after(ms, () => this.resetPreferences());
  }
}
