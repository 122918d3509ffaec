import { Play } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { LONGEST_NAME, type PlayerSetup, type Setup } from '../../../engine/formats/preferences.ts';
import { BOT_GRADES, type BotGrade } from '../../../engine/match/bot.ts';
import type { Seat } from '../../../engine/match/match.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { profileNamed } from '../../../engine/practice/roster.ts';
import { type Activity, BARE_TABLE } from '../../app/activity.ts';
import { useApp, usePreferences } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import { ANY_DEVICE } from '../../input/policy.ts';
import { lineupOf, newParticipant } from '../../seats/participant.ts';
import { Button } from '../../widgets/Button.tsx';
import { Choice, ChoiceRow, Row, TextInput } from '../../widgets/fields.tsx';
import cardCss from '../../widgets/MenuCard.module.css';
import { MenuCard } from '../../widgets/MenuCard.tsx';
import { nameOf, Swatch } from '../../widgets/names.tsx';
import { range } from '../../widgets/range.ts';
import { MatchActivity, type Venue } from '../match/MatchActivity.tsx';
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

const NEW_PLAYER: PlayerSetup = { kind: 'bot', name: '' };

interface PlayersPanelProps {
  readonly setup: Setup;
  readonly onChange: (changes: Partial<Setup>) => void;
}

function PlayersPanel({ setup: { players, botGrade }, onChange }: PlayersPanelProps): ReactNode {
  const { t } = useTranslation();
  const profiles = useStore(useApp().saved.profiles);
  const people = players.filter(({ kind }) => kind === 'person').length;
  const unnamed = players.map(({ kind }, seat) => newParticipant({ kind, device: null }, seat));
  // Seats that are taken away are remembered, in case they are put back.
  const everSeated = useRef<PlayerSetup[]>([]);
  const resize = (seats: number): void => {
    const known = Object.assign(everSeated.current, players);
    onChange({ players: range(0, seats - 1).map((seat) => known[seat] ?? NEW_PLAYER) });
  };
  const changeSeat = (seat: Seat, changes: Partial<PlayerSetup>): void =>
    onChange({ players: players.with(seat, { ...players[seat], ...changes }) });

  return (
    <div className={css.panel}>
      <Row label={t('setup.players')}>
        <Choice
          label={t('setup.seats')}
          options={range(1, MOST_SEATS).map(String)}
          nameOf={String}
          value={String(players.length)}
          onChange={(seats) => resize(Number(seats))}
        />
      </Row>
      {range(0, players.length - 1).map((seat) => (
        <div key={seat} className={css.seat}>
          <Swatch hem={seat} />
          <TextInput
            label={t('setup.name', { number: seat + 1 })}
            placeholder={nameOf(t, unnamed, seat).name}
            maxLength={LONGEST_NAME}
            value={players[seat].name}
            onChange={(name) =>
              changeSeat(seat, { name, profileId: profileNamed(profiles, name)?.id ?? null })
            }
          />
          <Choice
            label={t('setup.seat', { number: seat + 1 })}
            options={['person', 'bot']}
            nameOf={(kind) => t(`setup.${kind}`)}
            value={players[seat].kind}
            disabledOption={people === 1 && players[seat].kind === 'person' ? 'bot' : undefined}
            onChange={(kind) => changeSeat(seat, { kind })}
          />
        </div>
      ))}
      {people < players.length && <BotGradeRow grade={botGrade} />}
    </div>
  );
}

export function BotGradeRow({ grade }: { grade: BotGrade }): ReactNode {
  const { t } = useTranslation();
  const app = useApp();
  return (
    <ChoiceRow
      mayWrap
      label={t('setup.botGrade')}
      options={BOT_GRADES}
      nameOf={(option) => t(`setup.grades.${option}`)}
      value={grade}
      onChange={(botGrade) => changeSetup(app, { botGrade })}
    />
  );
}
