import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Setup } from '../../../engine/formats/preferences.ts';
import { type Activity, BARE_TABLE } from '../../app/activity.ts';
import { useApp, usePreferences } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import { ANY_DEVICE } from '../../input/policy.ts';
import { lineupOf } from '../../seats/participant.ts';
import { Button } from '../../widgets/Button.tsx';
import cardCss from '../../widgets/MenuCard.module.css';
import { MenuCard } from '../../widgets/MenuCard.tsx';
import { MatchActivity, type Venue } from '../match/MatchActivity.tsx';
import { PlayersPanel } from './PlayersPanel.tsx';
import css from './Setup.module.css';
import { changeSetup, playable } from './setups.ts';
import { VariantsPanel } from './VariantsPanel.tsx';

/** The players and the rules of a match at one pointer. */
export class SetupActivity implements Activity {
  readonly view = BARE_TABLE;
  readonly input = ANY_DEVICE;
  readonly Screen = (): ReactNode => <SetupScreen activity={this} />;

  constructor(
    private readonly app: App,
    private readonly venue: Venue,
  ) {}

  start(setup: Setup): void {
    const { app, venue } = this;
    app.stack.open(new MatchActivity(app, { venue, origin: 'setup', lineup: lineupOf(setup) }));
  }

  back(): void {
    this.app.stack.leave(this);
  }

  pause(): void {}

  dispose(): void {}
}

function SetupScreen({ activity }: { activity: SetupActivity }): ReactNode {
  const { t } = useTranslation();
  const app = useApp();
  const saved = usePreferences().setup;
  // What solo forces is shown and played, but never saved over the player's own choice.
  const setup = playable(saved);
  const people = setup.players.filter(({ kind }) => kind === 'person').length;

  const footer = (
    <>
      {setup.players.length === 1 && <p className={css.note}>{t('setup.soloNote')}</p>}
      {people > 1 && <p className={css.note}>{t('setup.sharedNote')}</p>}
      <Button
        tone="gold"
        icon={Play}
        className={cardCss.start}
        onPress={() => activity.start(setup)}
      >
        {t('setup.start')}
      </Button>
    </>
  );
  return (
    <MenuCard
      heading={t('setup.heading')}
      dishes={['croissant', 'coffee']}
      onBack={() => activity.back()}
      footer={footer}
    >
      <PlayersPanel setup={setup} onChange={(changes) => changeSetup(app, changes)} />
      <VariantsPanel
        variants={setup.variants}
        isSolo={setup.players.length === 1}
        onChange={(changes) => changeSetup(app, { variants: { ...saved.variants, ...changes } })}
      />
    </MenuCard>
  );
}
