import { Maximize, Play, Power, Settings, SlidersHorizontal, User, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import logo from '../../../assets/icons/app.svg';
import { platform } from '../../platform/platform.ts';
import { openDialog, showMenu } from '../../store/game.ts';
import { openLobby } from '../../store/lobby.ts';
import { usePreferences } from '../../store/preferences.ts';
import { play, useBeginnersOffer } from '../../store/quickPlay.ts';
import { ComfortButton } from '../comfort/ComfortButton.tsx';
import { LanguageButton } from '../language/LanguageButton.tsx';
import { ProfileButton } from '../profiles/ProfileButton.tsx';
import { Button } from '../widgets/Button.tsx';
import { HelpButton } from '../widgets/HelpButton.tsx';
import { MuteButton } from '../widgets/MuteButton.tsx';
import { Toggle } from '../widgets/Toggle.tsx';
import { TitleCloth } from './TitleCloth.tsx';
import css from './TitleScreen.module.css';

export function TitleScreen(): ReactNode {
  const { t } = useTranslation();
  const isFirstMatch = usePreferences(({ preferences }) => !preferences.hasFinishedMatch);
  const isBeginner = useBeginnersOffer(({ isTaken }) => isTaken);

  return (
    <>
      <section className={css.card}>
        <header>
          <img src={logo} alt="" />
          <h1>{t('title.name')}</h1>
          <p>{t('title.tagline')}</p>
        </header>
        <nav className={css.menu}>
          <Button tone="gold" icon={Play} className={css.play} onPress={play}>
            {t('title.play')}
          </Button>
          {isFirstMatch && (
            <div className={css.offer}>
              <Toggle
                label={t('title.beginner')}
                showsLabel
                isOn={isBeginner}
                onChange={(isTaken) => useBeginnersOffer.setState({ isTaken })}
              />
            </div>
          )}
          <Button icon={Users} onPress={() => openLobby()}>
            {t('title.together')}
          </Button>
          <Button icon={User} onPress={() => showMenu('practice')}>
            {t('practice.heading')}
          </Button>
          <Button icon={SlidersHorizontal} onPress={() => showMenu('setup')}>
            {t('title.setUp')}
          </Button>
        </nav>
        <footer>{t('title.unofficial')}</footer>
      </section>
      <TitleCloth />
      <div className={css.corner}>
        <ProfileButton />
        <HelpButton />
        <LanguageButton />
        <ComfortButton />
        <MuteButton />
        <Button
          tone="quiet"
          icon={Settings}
          label={t('settings.heading')}
          onPress={({ device }) => openDialog('settings', device)}
        />
        <Button
          tone="quiet"
          icon={Maximize}
          label={t('menu.fullScreen')}
          onPress={platform.toggleFullScreen}
        />
        {platform.quit && (
          <Button tone="quiet" icon={Power} label={t('menu.quit')} onPress={platform.quit} />
        )}
      </div>
    </>
  );
}
