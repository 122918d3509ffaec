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
import logo from '../../../assets/icons/app.svg';
import { useApp, usePreferences } from '../../app/context.ts';
import { AccessibilityButton, HelpButton, LanguageButton } from '../../app/dialogs/buttons.tsx';
import { ProfileButton } from '../../app/dialogs/profiles/ProfilesDialog.tsx';
import { SettingsButton } from '../../app/dialogs/SettingsDialog.tsx';
import { OPENING_SECONDS, OPENING_WAIT_MS } from '../../table/motion/cameraPoses.ts';
import { Button } from '../../widgets/Button.tsx';
import { Toggle } from '../../widgets/fields.tsx';
import { placedAt } from '../../widgets/styles.ts';
import { ClothButton } from '../../widgets/table/SeatButtons.tsx';
import type { TitleActivity } from './TitleActivity.tsx';
import css from './TitleScreen.module.css';

const AFTER_OPENING = { animationDelay: `${OPENING_WAIT_MS + 1000 * OPENING_SECONDS}ms` };

export function TitleScreen({ title }: { title: TitleActivity }): ReactNode {
  const { t } = useTranslation();
  const { stack } = useApp();
  const { home } = title;
  const isFirstMatch = !usePreferences().hasFinishedMatch;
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
          {isFirstMatch && (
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
