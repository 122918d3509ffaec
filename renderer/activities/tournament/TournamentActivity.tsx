import { ArrowRight } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CutOffMatch } from '../../../engine/formats/cutOffMatch.ts';
import type { Heat } from '../../../engine/formats/tournament.ts';
import { playedMatchOf } from '../../../engine/match/playedMatch.ts';
import { STARS } from '../../../engine/match/settings.ts';
import { placingsOf, seedOf, variantsOf } from '../../../engine/tournament/heat.ts';
import { nextHeatOf, withBegun, withPlacings } from '../../../engine/tournament/tournament.ts';
import type { Activity } from '../../app/activity.ts';
import { BARE_TABLE } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import { HelpButton } from '../../app/dialogs/buttons.tsx';
import type { PhoneTable } from '../../app/phones/phoneTable.ts';
import type { Device } from '../../input/device.ts';
import { ANY_DEVICE } from '../../input/policy.ts';
import type { Stop } from '../../platform/store.ts';
import { derive, stopAll, watch } from '../../platform/store.ts';
import { newParticipant, person } from '../../seats/participant.ts';
import { Button } from '../../widgets/Button.tsx';
import css from '../../widgets/dialogs.module.css';
import type { LobbyRules } from '../lobby/LobbyActivity.tsx';
import { LobbyActivity } from '../lobby/LobbyActivity.tsx';
import { Party } from '../lobby/party.ts';
import type { MatchActivity, ResultProps, Venue } from '../match/MatchActivity.tsx';
import { ResultSheet } from '../match/ResultSheet.tsx';
import { offerToResume } from '../match/ResumeDialog.tsx';
import { namesOf } from './heatWords.ts';
import { HeatNote, TournamentScreen } from './TournamentScreen.tsx';
import { TournamentPhones } from './tournamentPhones.ts';

interface TournamentOptions {
  /** Whoever is at the screen may organise it, and leave. At a kiosk only the operator may. */
  readonly isOrganised: boolean;
  readonly PauseButtons?: ComponentType;
  /** A match that was cut off, which may be the next heat. */
  readonly cutOff?: CutOffMatch;
  readonly watchMatch?: Venue['watchMatch'];
}

/** The big screen of a tournament, between its heats. The tournament itself is saved at every change. */
export class TournamentActivity implements Activity, Venue {
  readonly view = BARE_TABLE;
  readonly input = ANY_DEVICE;
  readonly Screen = (): ReactNode => <TournamentScreen activity={this} />;
  readonly asksWhoCooked = false;
  readonly Result = (props: ResultProps): ReactNode => (
    <HeatResult {...props} onDone={() => this.app.stack.returnTo(this)} />
  );
  readonly PauseButtons: ComponentType | undefined;
  readonly phones: PhoneTable;
  readonly dispose: Stop;
  private cutOff: CutOffMatch | undefined;
  /** The one whose lobby or match is on the stack. */
  private heat: Heat | null = null;

  constructor(
    private readonly app: App,
    readonly options: TournamentOptions,
  ) {
    const { stack, saved } = app;
    this.PauseButtons = options.PauseButtons;
    this.cutOff = options.cutOff;
    this.phones = new TournamentPhones(saved.tournament);
    // The organiser may have drawn the heats again, or ended it all, while its players were sitting down.
    const isStale = derive((get) => {
      const top = get(stack.activities).at(-1);
      const tournament = get(saved.tournament);
      const isHeatOnTop = top?.input.seating !== undefined && stack.all.includes(this);
      return tournament
        ? isHeatOnTop && !tournament.heats.some(({ id }) => id === this.heat?.id)
        : isHeatOnTop || top === this;
    });
    this.dispose = isStale.subscribe(
      (isIt) =>
        isIt &&
        queueMicrotask(() =>
          saved.tournament.getState() ? stack.returnTo(this) : stack.leave(this),
        ),
    );
  }

  onShown(): void {
    const { cutOff } = this;
    const tournament = this.app.saved.tournament.getState();
    const heat = tournament && nextHeatOf(tournament);
    this.cutOff = undefined;
    if (!cutOff) return;
    if (!heat || cutOff.seed !== seedOf(tournament, heat)) this.app.saved.match.erase();
    // At home it has been offered already. Only a press may take the pointer.
    else if (this.options.isOrganised) this.seatNextHeat()?.resume(cutOff);
    else offerToResume(this.app, cutOff, { onResume: () => this.seatNextHeat()?.resume(cutOff) });
  }

  seatNextHeat(): LobbyActivity | null {
    const { app } = this;
    const tournament = app.saved.tournament.getState();
    const heat = tournament && nextHeatOf(tournament);
    if (!heat) return null;
    this.heat = heat;
    const players = namesOf(tournament, heat).map((name, hem) => ({
      ...newParticipant(person(), hem, name),
      profileId: null,
    }));
    const rules: LobbyRules = {
      venue: this,
      stars: STARS,
      leaving: 'keepsSeats',
      heat: { seed: seedOf(tournament, heat) },
      note: <HeatNote tournament={tournament} heat={heat} />,
      buttons: <HelpButton isNamed />,
      lineupOf: (participants) => ({
        participants,
        botGrade: 'trainee',
        variants: variantsOf(tournament, heat),
      }),
    };
    const lobby = new LobbyActivity(app, rules, new Party('family', players));
    app.stack.open(lobby);
    app.phones.offerSeats();
    if (!app.devices.state.getState().miceProblem) void app.sources.pointerLock.hold();
    return lobby;
  }

  /** The result is saved as soon as it is known, which is before the match's own file is erased. */
  watchMatch(activity: MatchActivity): Stop {
    const { heat } = this;
    const { tournament } = this.app.saved;
    if (!heat) return () => {};
    tournament.setState((now) => now && withBegun(now, heat.id), true);
    const isDecided = derive((get) => {
      const { phase } = get(activity.table).match;
      return phase.name === 'over' || (phase.name === 'check' && phase.check.result !== null);
    });
    const stops = [
      watch(isDecided, (isIt) => {
        const { seed, settings, log } = activity.table.getState();
        if (isIt)
          tournament.setState(
            (now) =>
              now &&
              withPlacings(now, heat.id, placingsOf(heat, playedMatchOf(seed, settings, log))),
            true,
          );
      }),
      this.options.watchMatch?.(activity) ?? (() => {}),
    ];
    return () => stopAll(stops);
  }

  back(device: Device | null): void {
    if (this.options.isOrganised && device === null) this.app.stack.leave(this);
  }

  pause(): void {}
}

function HeatResult({ onDone, ...props }: ResultProps & { onDone: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <ResultSheet {...props}>
      <div className={css.buttons}>
        <Button tone="gold" icon={ArrowRight} onPress={onDone}>
          {t('tournament.standings')}
        </Button>
      </div>
    </ResultSheet>
  );
}
