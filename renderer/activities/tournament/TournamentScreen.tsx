import { ClipboardList, Play, Trophy, UserPlus } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Heat, Tournament } from '../../../engine/formats/tournament.ts';
import { ENTRANTS, LONGEST_ENTRANT_NAME } from '../../../engine/formats/tournament.ts';
import { finalRankingOf, standingsOf } from '../../../engine/tournament/ranking.ts';
import {
  faultOfName,
  isEntryOpen,
  isFinal,
  isOver,
  nextHeatOf,
  withEntrant,
} from '../../../engine/tournament/tournament.ts';
import { useApp } from '../../app/context.ts';
import { LanguageButton } from '../../app/dialogs/buttons.tsx';
import type { DialogProps } from '../../app/dialogs/dialog.tsx';
import { useDialogOpener } from '../../app/dialogs/dialog.tsx';
import { PlayerNameDialog } from '../../app/dialogs/PlayerNameDialog.tsx';
import { PhonesButton } from '../../app/phones/PhonesButton.tsx';
import { Button } from '../../widgets/Button.tsx';
import cardCss from '../../widgets/MenuCard.module.css';
import { MenuCard } from '../../widgets/MenuCard.tsx';
import { Swatch } from '../../widgets/names.tsx';
import { useSaying } from '../../widgets/speech.tsx';
import { CafeCard } from '../../widgets/table/CafeSign.tsx';
import { namesOf, refusalInWords, titleOf } from './heatWords.ts';
import { OrganiserDialog } from './OrganiserDialog.tsx';
import css from './Tournament.module.css';
import type { TournamentActivity } from './TournamentActivity.tsx';

const ROWS_IN_A_COLUMN = 11;

export function TournamentScreen({ activity }: { activity: TournamentActivity }): ReactNode {
  const { t } = useTranslation();
  const { saved } = useApp();
  const tournament = useStore(saved.tournament);
  const openDialog = useDialogOpener();
  if (!tournament) return null;
  const { isOrganised } = activity.options;
  const heat = nextHeatOf(tournament);

  const footer = (
    <>
      <CafeCard />
      <div className={css.buttons}>
        {!isOrganised && <LanguageButton />}
        <PhonesButton />
        {isEntryOpen(tournament) && (
          <Button icon={UserPlus} onPress={openDialog(SignUpDialog)}>
            {t('tournament.signUp')}
          </Button>
        )}
        {isOrganised && (
          <Button
            tone={heat ? 'plain' : 'gold'}
            icon={ClipboardList}
            onPress={openDialog(OrganiserDialog)}
          >
            {t('tournament.organise')}
          </Button>
        )}
        {heat && (
          <Button
            tone="gold"
            icon={Play}
            className={cardCss.start}
            onPress={() => activity.seatNextHeat()}
          >
            {t('tournament.takeSeats')}
          </Button>
        )}
      </div>
    </>
  );

  return (
    <MenuCard
      heading={t('tournament.heading')}
      dishes={['cupcake', 'coffee']}
      onBack={isOrganised ? () => activity.back(null) : undefined}
      footer={footer}
    >
      <section className={css.now}>
        {tournament.stage === 0 && <SigningUp tournament={tournament} />}
        {heat && <NextUp tournament={tournament} heat={heat} />}
        {isOver(tournament) && <Podium tournament={tournament} />}
      </section>
      <StandingsList tournament={tournament} />
    </MenuCard>
  );
}

function SigningUp({ tournament: { entrants, stages } }: { tournament: Tournament }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <h2>{t('tournament.signingUp')}</h2>
      <p>{t('tournament.entered', { players: entrants.length, ...ENTRANTS })}</p>
      <p className={css.note}>{t('tournament.about', { stages })}</p>
    </>
  );
}

function NextUp({ tournament, heat }: { tournament: Tournament; heat: Heat }): ReactNode {
  const { t } = useTranslation();
  const names = namesOf(tournament, heat);
  const after = tournament.heats.filter(({ placings }) => !placings).at(1);
  const listOf = (one: Heat): string =>
    namesOf(tournament, one)
      .map((name) => `\u2068${name}\u2069`)
      .join(t('access.said.comma'));
  useSaying(t('access.said.named', { name: t('tournament.nextUp'), words: listOf(heat) }));
  return (
    <>
      <h2>{t('tournament.nextUp')}</h2>
      <p>{titleOf(t, tournament, heat)}</p>
      <ol className={css.players}>
        {heat.players.map((id, seat) => (
          <li key={id}>
            <Swatch hem={seat} />
            <bdi>{names[seat]}</bdi>
            {id === heat.standIn && <small>{t('tournament.standIn')}</small>}
          </li>
        ))}
      </ol>
      {after && <p className={css.note}>{t('tournament.after', { names: listOf(after) })}</p>}
    </>
  );
}

function Podium({ tournament }: { tournament: Tournament }): ReactNode {
  const { t } = useTranslation();
  const best = finalRankingOf(tournament).slice(0, 3);
  const headline = t('result.wins', { name: best[0]?.entrant.name });
  useSaying(headline);
  return (
    <>
      <h2>{headline}</h2>
      <ol className={css.podium}>
        {best.map(({ entrant }, index) => (
          <li key={entrant.id}>
            {index === 0 && <Trophy size="3.4rem" aria-hidden />}
            <bdi>{entrant.name}</bdi>
            <strong>{index + 1}</strong>
          </li>
        ))}
      </ol>
    </>
  );
}

function StandingsList({ tournament }: { tournament: Tournament }): ReactNode {
  const { t } = useTranslation();
  const hasResults = tournament.heats.some(({ placings }) => placings);
  const ranked = isOver(tournament) ? finalRankingOf(tournament) : standingsOf(tournament);
  const rows = hasResults ? ranked : ranked.toSorted((a, b) => a.entrant.id - b.entrant.id);
  const columns = Math.max(1, Math.ceil(rows.length / ROWS_IN_A_COLUMN));
  return (
    <ol
      aria-label={t('tournament.standings')}
      className={css.standings}
      style={{ '--columns': columns, '--rows': Math.ceil(rows.length / columns) } as CSSProperties}
    >
      {rows.map(({ entrant, points, heats }, index) => (
        <li key={entrant.id} data-through={(hasResults && index < tournament.seats) || undefined}>
          <small>{index + 1}</small>
          {entrant.hasLeft ? (
            <s>
              <bdi>{entrant.name}</bdi>
            </s>
          ) : (
            <bdi>{entrant.name}</bdi>
          )}
          {heats > 0 && <b>{points}</b>}
        </li>
      ))}
    </ol>
  );
}

function SignUpDialog(dialog: DialogProps): ReactNode {
  const { t } = useTranslation();
  const { tournament } = useApp().saved;
  const onName = (name: string): string | undefined => {
    const now = tournament.getState();
    const fault = now && faultOfName(now, name);
    if (fault) return refusalInWords(t, { name, fault });
    tournament.setState(now && withEntrant(now, name), true);
    return undefined;
  };
  return (
    <PlayerNameDialog
      {...dialog}
      heading={t('tournament.signUp')}
      mostLetters={LONGEST_ENTRANT_NAME}
      onName={onName}
    />
  );
}

/** In the middle of the table, while a heat's players sit down. */
export function HeatNote({ tournament, heat }: { tournament: Tournament; heat: Heat }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={css.heatNote}>
      <h2>{titleOf(t, tournament, heat)}</h2>
      <p>{t(isFinal(tournament, heat) ? 'tournament.finalAbout' : 'tournament.heatAbout')}</p>
    </div>
  );
}
