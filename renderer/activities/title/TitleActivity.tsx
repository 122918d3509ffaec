import {
  Maximize,
  Play,
  Power,
  SlidersHorizontal,
  User,
  Users,
  Volume2,
  VolumeX,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import logo from '../../../assets/icons/app.svg';
import { parseMoves } from '../../../engine/cloth/notation.ts';
import { type Activity, clothView, type TableView } from '../../app/activity.ts';
import { useApp, usePreferences } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import { AccessibilityButton, HelpButton, LanguageButton } from '../../app/dialogs/buttons.tsx';
import { ProfileButton } from '../../app/dialogs/profiles/ProfilesDialog.tsx';
import { SettingsButton } from '../../app/dialogs/SettingsDialog.tsx';
import { ANY_DEVICE } from '../../input/policy.ts';
import { derive, type Stop, type Store, stopAll } from '../../platform/store.ts';
import { FreeCloth } from '../../seats/freeCloth.ts';
import { newParticipant, person } from '../../seats/participant.ts';
import { layOutTitleMat } from '../../table/layout/table.ts';
import { OPENING_SECONDS, OPENING_WAIT_MS } from '../../table/motion/cameraPoses.ts';
import { FLAT_POSE } from '../../table/motion/transition.ts';
import type { Cutscene } from '../../table/scene/sceneView.ts';
import { Button } from '../../widgets/Button.tsx';
import { Toggle } from '../../widgets/fields.tsx';
import { placedAt } from '../../widgets/styles.ts';
import { ClothButton } from '../../widgets/table/Seat.tsx';
import { Home } from '../home/Home.tsx';
import { isFirstMatch } from '../home/seatProfiles.ts';
import { offerToResume } from '../match/ResumeDialog.tsx';
import css from './TitleScreen.module.css';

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
    saved.pads.load(),
    saved.bestServices.load(),
    saved.tournament.load(),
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
      home.followProfiles(),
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

const AFTER_OPENING = { animationDelay: `${OPENING_WAIT_MS + 1000 * OPENING_SECONDS}ms` };

function TitleScreen({ title }: { title: TitleActivity }): ReactNode {
  const { t } = useTranslation();
  const { stack, saved } = useApp();
  const { home } = title;
  const isNewcomer = isFirstMatch(usePreferences(), useStore(saved.profiles));
  const isBeginner = useStore(home.takesBeginnerOffer);
  const openPractice = (): Promise<void> =>
    stack.openWhenLoaded(
      import('../practiceMenu/PracticeMenu.tsx'),
      ({ PracticeMenu }) => new PracticeMenu(home),
    );

  return (
    <>
      <section className={css.card}>
        <header>
          <img src={logo} alt="" />
          <h1>{t('title.name')}</h1>
          <p>{t('title.tagline')}</p>
        </header>
        <nav className={css.menu}>
          <Button tone="gold" icon={Play} className={css.play} onPress={() => home.play()}>
            {t('title.play')}
          </Button>
          {isNewcomer && (
            <div className={css.offer}>
              <Toggle
                label={t('title.beginner')}
                showsLabel
                isOn={isBeginner}
                onChange={(isTaken) => home.takesBeginnerOffer.setState(isTaken)}
              />
            </div>
          )}
          <Button icon={Users} onPress={() => stack.open(home.newLobby())}>
            {t('title.together')}
          </Button>
          <Button icon={User} onPress={openPractice}>
            {t('practice.heading')}
          </Button>
          <Button icon={SlidersHorizontal} onPress={() => stack.open(home.newSetup())}>
            {t('title.setUp')}
          </Button>
        </nav>
        <footer>{t('title.unofficial')}</footer>
      </section>
      <TitleCloth title={title} />
      <CornerButtons />
    </>
  );
}

function CornerButtons(): ReactNode {
  const { t } = useTranslation();
  const { window, changePreferences } = useApp();
  const { isMuted } = usePreferences();
  return (
    <div className={css.corner}>
      <ProfileButton />
      <HelpButton />
      <LanguageButton />
      <AccessibilityButton />
      <Button
        tone="quiet"
        icon={isMuted ? VolumeX : Volume2}
        label={t(isMuted ? 'settings.unmute' : 'settings.mute')}
        onPress={() => changePreferences({ isMuted: !isMuted })}
      />
      <SettingsButton />
      <Button
        tone="quiet"
        icon={Maximize}
        label={t('menu.fullScreen')}
        onPress={window.toggleFullScreen}
      />
      {window.quit && (
        <Button tone="quiet" icon={Power} label={t('menu.quit')} onPress={window.quit} />
      )}
    </div>
  );
}

/** The words and buttons under the cloth that anybody may try. */
function TitleCloth({ title }: { title: TitleActivity }): ReactNode {
  const { t } = useTranslation();
  const { cloth } = title;
  const { mats, cutscene } = useStore(title.view);
  const isFolded = useStore(cloth.hand, (hand) => hand.history.length > 0);
  const opening = cutscene?.cutAt === null ? cutscene.startedAt : null;
  return (
    <div style={placedAt(mats[0].frame.rect)}>
      <div className={css.underCloth}>
        {isFolded ? (
          <>
            <ClothButton cloth={cloth} does="undo" />
            <ClothButton cloth={cloth} does="flatten" />
          </>
        ) : (
          <p
            key={opening}
            className={css.invitation}
            style={opening === null ? undefined : AFTER_OPENING}
          >
            {t('title.tryIt')}
          </p>
        )}
      </div>
    </div>
  );
}
