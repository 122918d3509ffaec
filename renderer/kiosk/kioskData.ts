import { createStore, type StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { DEFAULT_PREFERENCES, type Preferences } from '../../engine/formats/preferences.ts';
import type { Entry } from '../../engine/formats/records.ts';
import {
  type BoardName,
  NO_RECORDS,
  onDate,
  RECORDS_FORMAT,
  type Records,
  withEntry,
  withoutEntry,
  withPlay,
} from '../../engine/formats/records.ts';
import type { App } from '../app/createApp.ts';
import type { SavedStore } from '../app/saved/savedData.ts';
import { every, localDate, wait } from '../platform/clock.ts';
import type { Bridge, Cafe, KioskSettings, KioskState } from '../platform/shell.ts';
import type { Store } from '../platform/store.ts';
import { derive, watch } from '../platform/store.ts';
import type { Fault } from './Faults.tsx';

/** Pictures may be copied in, mended or replaced while the kiosk runs. */
const PICTURE_CHECK_MS = 5000;
/** Midnight is looked for, not waited for, since clocks are changed and computers sleep. */
const DATE_CHECK_MS = 30_000;

/** What a kiosk knows of its café: its settings, its pictures, and its score boards. */
export class KioskData {
  /** The main process's view of the kiosk. */
  readonly state: StoreApi<KioskState>;
  readonly cafe = createStore<Omit<Cafe, 'menu'>>(() => ({ logoUrl: null, refusals: [] }));
  readonly records: SavedStore<Records>;
  /** The records as they are shown today. */
  readonly boards: Store<Records>;
  /** All that the staff should mend. */
  readonly faults: Store<readonly Fault[]>;
  private readonly date = createStore(() => '');
  private showingPictures: Promise<void> = Promise.resolve();

  private constructor(
    private readonly app: App,
    readonly shell: Bridge,
    state: KioskState,
  ) {
    this.state = createStore(() => state);
    this.records = app.saved.store('records', RECORDS_FORMAT, NO_RECORDS);
    this.boards = derive((get) => onDate(get(this.records), get(this.date)));
    this.faults = derive((get) => [
      ...get(app.saved.problems),
      ...get(this.state).mistakes,
      ...get(this.cafe).refusals,
    ]);
    const notice = derive(
      (get) => ({
        name: get(this.state).settings.cafeName.trim(),
        tonight: get(this.state).settings.tonight.trim(),
        logoUrl: get(this.cafe).logoUrl,
      }),
      shallow,
    );
    watch(notice, (now) => app.cafe.setState(Object.values(now).some(Boolean) ? now : null, true));
    shell.listenToKiosk((changed) => this.state.setState(changed));
  }

  /** From then on it follows the settings, the pictures and the date, for the life of the window. */
  static async load(app: App, shell: Bridge): Promise<KioskData> {
    const data = new KioskData(app, shell, await shell.call('readKiosk'));
    await Promise.all([data.records.load(), data.showPictures('readCafe')]);
    data.followDate();
    void data.followPictures();
    return data;
  }

  get settings(): KioskSettings {
    return this.state.getState().settings;
  }

  /** Resolves when the screen shows what the settings name, or what stays in its place. */
  checkPictures(): Promise<void> {
    return this.showPictures('checkCafe');
  }

  enterScore(initials: string, points: number): void {
    this.date.setState(this.today);
    this.records.setState((records) => withEntry(records, { initials, points, date: this.today }));
  }

  countPlay(players: number): void {
    this.records.setState((records) => withPlay(records, this.today, players));
  }

  clearBoard(board: BoardName): void {
    this.records.setState({ [board]: [] });
  }

  removeScore(entry: Entry): void {
    this.records.setState((records) => withoutEntry(records, entry));
  }

  private get today(): string {
    return localDate(this.app.clock.date());
  }

  /** Another day's scores are hidden, not erased: the clock may be wrong. */
  private followDate(): void {
    const readDate = (): void => this.date.setState(this.today);
    readDate();
    every(this.app.clock, DATE_CHECK_MS, readDate);
  }

  private async followPictures(): Promise<void> {
    this.state.subscribe(({ settings }, { settings: before }) => {
      if (settings.logo !== before.logo || !isSame(settings.menu, before.menu))
        void this.checkPictures();
    });
    for (;;) {
      await this.checkPictures();
      await wait(this.app.clock, PICTURE_CHECK_MS);
    }
  }

  /** One after another, so that an older answer never replaces a newer one. */
  private showPictures(call: 'readCafe' | 'checkCafe'): Promise<void> {
    const { pictures } = this.app;
    const show = async (): Promise<void> => {
      const { menu, ...rest } = await this.shell.call(call);
      if (!isSame(rest, this.cafe.getState())) this.cafe.setState(rest);
      if (!isSame(menu, pictures.ownMenu.getState())) await pictures.showOwnMenu(menu);
    };
    this.showingPictures = this.showingPictures
      .then(show)
      .catch((error) => console.warn('The café’s pictures stay as they were', error));
    return this.showingPictures;
  }
}

export interface KioskProps {
  readonly data: KioskData;
}

/** The operator's volume and layout, and otherwise those of a game that nobody has touched. */
export function preferencesOf({ volume, layout }: KioskSettings): Preferences {
  const { musicVolume, effectsVolume } = DEFAULT_PREFERENCES;
  return {
    ...DEFAULT_PREFERENCES,
    isTableTop: layout === 'flat',
    effectsVolume: volume,
    musicVolume: volume * (musicVolume / effectsVolume),
  };
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
