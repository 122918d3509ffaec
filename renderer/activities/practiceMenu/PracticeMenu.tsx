import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Activity, BARE_TABLE } from '../../app/activity.ts';
import { useApp, useProgress } from '../../app/context.ts';
import { ProfileButton } from '../../app/dialogs/profiles/ProfilesDialog.tsx';
import { ANY_DEVICE } from '../../input/policy.ts';
import { localDate } from '../../platform/clock.ts';
import { Button } from '../../widgets/Button.tsx';
import { MenuCard } from '../../widgets/MenuCard.tsx';
import type { Home } from '../home/Home.tsx';
import { MODES, type Mode } from './modes.ts';
import css from './PracticeMenu.module.css';

/** "On your own": all that one player can do, which keeps it off the title screen. */
export class PracticeMenu implements Activity {
  readonly view = BARE_TABLE;
  readonly input = ANY_DEVICE;
  readonly Screen = (): ReactNode => <MenuScreen menu={this} />;

  constructor(private readonly home: Home) {}

  start(mode: Mode): void {
    const { app } = this.home;
    app.stack.open(mode.start(app, this.home));
  }

  back(): void {
    this.home.app.stack.leave(this);
  }

  pause(): void {}

  dispose(): void {}
}

function MenuScreen({ menu }: { menu: PracticeMenu }): ReactNode {
  const { t } = useTranslation();
  return (
    <MenuCard
      heading={t('practice.heading')}
      dishes={['pretzel', 'cupcake']}
      onBack={() => menu.back()}
      footer={<ProfileButton />}
    >
      <div className={css.modes}>
        {MODES.map((mode) => (
          <ModeButton key={mode.name} mode={mode} onPress={() => menu.start(mode)} />
        ))}
      </div>
    </MenuCard>
  );
}

function ModeButton({ mode, onPress }: { mode: Mode; onPress: () => void }): ReactNode {
  const { t } = useTranslation();
  const progress = useProgress();
  const today = localDate(useApp().clock.date());
  return (
    <Button className={css.mode} onPress={onPress}>
      <span className={css.emblem} style={{ '--enamel': `var(--${mode.colour})` } as CSSProperties}>
        <mode.icon size="1em" strokeWidth={2.2} aria-hidden />
      </span>
      <strong>{t(mode.name)}</strong>
      <span className={css.about}>{t(mode.about)}</span>
      {mode.standing && <small>{mode.standing(t, progress, today)}</small>}
    </Button>
  );
}
