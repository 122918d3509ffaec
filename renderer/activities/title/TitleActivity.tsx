import type { ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import { parseMoves } from '../../../engine/cloth/notation.ts';
import { type Activity, clothView, type TableView } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import { ANY_DEVICE } from '../../input/policy.ts';
import { derive, type Stop, type Store, stopAll } from '../../platform/store.ts';
import { FreeCloth } from '../../seats/freeCloth.ts';
import { newParticipant, person } from '../../seats/participant.ts';
import { layOutTitleMat } from '../../table/layout/table.ts';
import { OPENING_WAIT_MS } from '../../table/motion/cameraPoses.ts';
import { FLAT_POSE } from '../../table/motion/transition.ts';
import type { Cutscene } from '../../table/scene/sceneView.ts';
import { Home } from '../home/Home.tsx';
import { offerToResume } from '../match/ResumeDialog.tsx';
import { TitleScreen } from './TitleScreen.tsx';

/** The cloth opens from a folded napkin. */
const NAPKIN = 'E1+ W2+ S1+ N2+ E1+ S1+';
const OPENING_TEMPO = 0.78;

/** Loads what a player at home has saved, and opens the title screen. */
export async function openTitle(app: App): Promise<void> {
  const { stack, saved } = app;
  const [offer] = await Promise.all([
    saved.match.load(),
    saved.preferences.load(),
    saved.profiles.load(),
  ]);
  const home = new Home(app);
  stack.open(new TitleActivity(app, home));
  if (offer) offerToResume(app, offer, { onResume: () => home.resume(offer) });
}

/** The root of the stack at home: the main menu, and a cloth that anybody may try. */
export class TitleActivity implements Activity {
  readonly cloth: FreeCloth;
  readonly view: Store<TableView>;
  readonly input = ANY_DEVICE;
  readonly Screen = (): ReactNode => <TitleScreen title={this} />;
  private readonly opening = createStore<Cutscene | null>(() => null);
  private readonly stops: readonly Stop[];

  constructor(
    private readonly app: App,
    readonly home: Home,
  ) {
    this.cloth = new FreeCloth(app.clock);
    const cloth = clothView(newParticipant(person(), 0), this.cloth);
    this.view = derive((get) => ({
      layout: null,
      mats: [{ frame: layOutTitleMat(get(app.viewport)), cloth }],
      cutscene: get(this.opening),
      hasCrockery: true,
    }));
    const { animation, hand } = this.cloth;
    this.stops = [
      animation.onChange(() => animation.preview && this.cutOpening()),
      hand.subscribe(() => this.cutOpening()),
      app.devices.state.subscribe(({ chosenTiles }) => chosenTiles.length > 0 && this.cutOpening()),
    ];
  }

  onShown(): void {
    const { appearance, clock } = this.app;
    const { animation } = this.cloth;
    this.opening.setState(null);
    if (appearance.getState().isMotionReduced || animation.pose !== FLAT_POSE) return;
    animation.unfoldSlowly(parseMoves(NAPKIN), OPENING_TEMPO, OPENING_WAIT_MS);
    const startedAt = clock.now() + OPENING_WAIT_MS;
    this.opening.setState({ name: 'opening', seat: 0, startedAt, cutAt: null });
  }

  back(): void {}

  pause(): void {}

  dispose(): void {
    stopAll(this.stops);
  }

  private cutOpening(): void {
    const opening = this.opening.getState();
    if (opening?.cutAt === null) this.opening.setState({ ...opening, cutAt: this.app.clock.now() });
  }
}
