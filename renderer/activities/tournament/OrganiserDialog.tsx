import { ArrowDown, ArrowLeft, ArrowUp, Download, Play, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRef, useState } from 'react';
import { Input, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Tournament } from '../../../engine/formats/tournament.ts';
import {
  ENTRANTS,
  FEWEST_TOURNAMENT_SEATS,
  MOST_STAGES,
} from '../../../engine/formats/tournament.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { csvOf } from '../../../engine/tournament/csv.ts';
import type { RefusedName } from '../../../engine/tournament/roster.ts';
import { withRoster } from '../../../engine/tournament/roster.ts';
import {
  begin,
  isEntryOpen,
  isOver,
  mayBegin,
  mayCorrect,
  nextHeatOf,
  withAbsent,
  withLeft,
  withPlacings,
  withReplay,
} from '../../../engine/tournament/tournament.ts';
import { useApp } from '../../app/context.ts';
import { ConfirmDialog } from '../../app/dialogs/ConfirmDialog.tsx';
import type { DialogProps } from '../../app/dialogs/dialog.tsx';
import { useDialogOpener } from '../../app/dialogs/dialog.tsx';
import { isForInputMethod } from '../../input/keyboard.ts';
import { localDate } from '../../platform/clock.ts';
import { Button } from '../../widgets/Button.tsx';
import { useControl } from '../../widgets/control.tsx';
import dialogCss from '../../widgets/dialogs.module.css';
import { Choice, Stepper } from '../../widgets/fields.tsx';
import { range } from '../../widgets/range.ts';
import { Sheet } from '../../widgets/Sheet.tsx';
import { namesOf, refusalInWords, titleOf } from './heatWords.ts';
import css from './Tournament.module.css';

interface PartProps {
  readonly tournament: Tournament;
  readonly change: (next: Tournament) => void;
}

/** All that only the organiser may do. */
export function OrganiserDialog({ close }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const { saved } = useApp();
  const tournament = useStore(saved.tournament);
  const [page, setPage] = useState<'players' | 'results'>('players');
  const [exported, exportResults] = useExport();
  const end = (): void => {
    close();
    saved.tournament.setState(null, true);
  };
  const askToEnd = useDialogOpener()((dialog) => (
    <ConfirmDialog
      {...dialog}
      heading={t('tournament.end.heading')}
      note={t('tournament.end.note')}
      yes={t('tournament.end.yes')}
      no={t('operator.cancel')}
      icon={Trash2}
      onYes={end}
    />
  ));
  if (!tournament) return null;
  const props = { tournament, change: (next: Tournament) => saved.tournament.setState(next, true) };
  const hasBegun = tournament.stage > 0;

  return (
    <Sheet heading={t('tournament.organise')}>
      <div className={css.organiser}>
        {hasBegun ? (
          <Choice
            label={t('tournament.organise')}
            options={['players', 'results']}
            nameOf={(option) => t(`tournament.${option}`)}
            value={page}
            onChange={setPage}
          />
        ) : (
          <Format {...props} />
        )}
        {page === 'players' ? <Players {...props} /> : <Results {...props} />}
        {exported && <p role="status">{exported}</p>}
        <div className={dialogCss.buttons}>
          <Button tone="quiet" icon={Trash2} onPress={askToEnd}>
            {t('tournament.end.yes')}
          </Button>
          {hasBegun && (
            <Button icon={Download} onPress={() => exportResults(tournament)}>
              {t('tournament.export')}
            </Button>
          )}
          <Button tone={hasBegun ? 'gold' : 'plain'} onPress={close}>
            {t('settings.done')}
          </Button>
          {!hasBegun && (
            <Button
              tone="gold"
              icon={Play}
              isDisabled={!mayBegin(tournament)}
              onPress={() => {
                props.change(begin(tournament));
                close();
              }}
            >
              {t('tournament.begin')}
            </Button>
          )}
        </div>
      </div>
    </Sheet>
  );
}

function Format({ tournament, change }: PartProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={css.row}>
      {t('tournament.seats')}
      <Stepper
        what={t('tournament.seats')}
        steps={range(FEWEST_TOURNAMENT_SEATS, MOST_SEATS)}
        value={tournament.seats}
        onChange={(seats) => change({ ...tournament, seats })}
      />
      {t('tournament.stages')}
      <Stepper
        what={t('tournament.stages')}
        steps={range(1, MOST_STAGES)}
        value={tournament.stages}
        onChange={(stages) => change({ ...tournament, stages })}
      />
    </div>
  );
}

function Players({ tournament, change }: PartProps): ReactNode {
  const { t } = useTranslation();
  const [chosenId, choose] = useState<number | null>(null);
  const chosen = tournament.entrants.find(({ id }) => id === chosenId);
  return (
    <>
      {isEntryOpen(tournament) && <RosterField tournament={tournament} change={change} />}
      <div className={css.grid}>
        {tournament.entrants.map(({ id, name, hasLeft }) => (
          <Button
            key={id}
            tone={id === chosenId ? 'quiet' : 'plain'}
            isCurrent={id === chosenId}
            onPress={() => choose(id)}
          >
            {hasLeft ? (
              <s>
                <bdi>{name}</bdi>
              </s>
            ) : (
              <bdi>{name}</bdi>
            )}
          </Button>
        ))}
      </div>
      <div className={css.row}>
        {!chosen && t('tournament.entered', { players: tournament.entrants.length, ...ENTRANTS })}
        {chosen && nextHeatOf(tournament)?.players.includes(chosen.id) && (
          <Button onPress={() => change(withAbsent(tournament, chosen.id))}>
            {t('tournament.absent')}
          </Button>
        )}
        {chosen && !isOver(tournament) && (
          <Button onPress={() => change(withLeft(tournament, chosen.id, !chosen.hasLeft))}>
            {t(chosen.hasLeft ? 'tournament.returns' : 'tournament.leaves')}
          </Button>
        )}
      </div>
    </>
  );
}

/** Names that are refused stay in the field, to be mended. */
function RosterField({ tournament, change }: PartProps): ReactNode {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const [refused, setRefused] = useState<readonly RefusedName[]>([]);
  const input = useRef<HTMLInputElement>(null);
  const field = useControl<HTMLDivElement>({ onPress: () => input.current?.focus() });
  const enter = (list: string): void => {
    const entered = withRoster(tournament, list);
    change(entered.tournament);
    setRefused(entered.refused);
    setText(entered.refused.map(({ name }) => name).join(', '));
  };

  return (
    <>
      <div className={css.row}>
        <TextField
          ref={field.ref}
          aria-label={t('tournament.names')}
          className={css.field}
          value={text}
          onChange={setText}
          autoFocus
        >
          <Input
            ref={input}
            placeholder={t('tournament.names')}
            dir="auto"
            autoComplete="off"
            spellCheck={false}
            inputMode="none"
            onKeyDown={({ key, nativeEvent }) =>
              key === 'Enter' && !isForInputMethod(nativeEvent) && enter(text)
            }
            // A field of one line would run a list's lines together.
            onPaste={(event) => {
              const pasted = event.clipboardData.getData('text');
              if (!/[\r\n]/.test(pasted)) return;
              event.preventDefault();
              enter(`${text}\n${pasted}`);
            }}
          />
        </TextField>
        <Button isDisabled={text === ''} onPress={() => enter(text)}>
          {t('tournament.add')}
        </Button>
      </div>
      {refused.length > 0 && (
        <p role="alert" className={css.refusal}>
          {refused
            .slice(0, 2)
            .map((one) => refusalInWords(t, one))
            .join(' ')}{' '}
          {refused.length > 2 && t('review.more', { count: refused.length - 2 })}
        </p>
      )}
    </>
  );
}

function Results({ tournament, change }: PartProps): ReactNode {
  const { t } = useTranslation();
  const [chosenId, choose] = useState<number | null>(null);
  const played = tournament.heats.filter(({ placings }) => placings);
  const heat = played.find(({ id }) => id === chosenId);
  if (!mayCorrect(tournament)) return <p className={css.alone}>{t('tournament.closed')}</p>;
  if (played.length === 0) return <p className={css.alone}>{t('tournament.noResults')}</p>;
  if (!heat?.placings) {
    return (
      <div className={css.grid}>
        {played.map((one) => (
          <Button key={one.id} onPress={() => choose(one.id)}>
            {titleOf(t, tournament, one)}
          </Button>
        ))}
      </div>
    );
  }

  const placings = heat.placings.toSorted((a, b) => a.place - b.place);
  const names = namesOf(tournament, heat);
  const move = (from: number, to: number): void => {
    const reordered = placings.with(from, placings[to]).with(to, placings[from]);
    change(
      withPlacings(
        tournament,
        heat.id,
        reordered.map((placing, index) => ({ ...placing, place: index + 1 })),
      ),
    );
  };
  return (
    <div className={css.correction}>
      <h3>{titleOf(t, tournament, heat)}</h3>
      {placings.map(({ id, place }, index) => {
        const name = names[heat.players.indexOf(id)];
        return (
          <div key={id} className={css.row}>
            <b>{place}</b>
            <bdi>{name}</bdi>
            <Button
              icon={ArrowUp}
              label={t('tournament.up', { name })}
              isDisabled={index === 0}
              onPress={() => move(index, index - 1)}
            />
            <Button
              icon={ArrowDown}
              label={t('tournament.down', { name })}
              isDisabled={index === placings.length - 1}
              onPress={() => move(index, index + 1)}
            />
          </div>
        );
      })}
      <div className={css.row}>
        <Button icon={ArrowLeft} onPress={() => choose(null)}>
          {t('menu.back')}
        </Button>
        <ReplayButton onYes={() => change(withReplay(tournament, heat.id))} />
      </div>
    </div>
  );
}

function ReplayButton({ onYes }: { onYes: () => void }): ReactNode {
  const { t } = useTranslation();
  const ask = useDialogOpener()((dialog) => (
    <ConfirmDialog
      {...dialog}
      heading={t('tournament.replay')}
      note={t('tournament.replayNote')}
      yes={t('tournament.replay')}
      no={t('operator.cancel')}
      icon={RotateCcw}
      onYes={onYes}
    />
  ));
  return (
    <Button icon={RotateCcw} onPress={ask}>
      {t('tournament.replay')}
    </Button>
  );
}

/** Gives what came of the last export, and a function that makes one. */
function useExport(): [string, (tournament: Tournament) => void] {
  const { t, i18n } = useTranslation();
  const { window, clock } = useApp();
  const [outcome, setOutcome] = useState('');
  const exportResults = (tournament: Tournament): void => {
    const csv = csvOf(tournament, {
      columns: t('tournament.columns', { returnObjects: true }),
      stageColumn: (stage) => t('tournament.stage', { stage }).replace(/[\u2066-\u2069]/g, ''),
      finalColumn: t('tournament.final'),
      separator: (1.5).toLocaleString(i18n.language).includes(',') ? ';' : ',',
    });
    const time = clock.date().toTimeString().slice(0, 8).replaceAll(':', '');
    window.exportTable(`tournament-${localDate(clock.date())}-${time}.csv`, csv).then(
      (file) => setOutcome(t('tournament.exported', { file })),
      (error: Error) => setOutcome(t('operator.trouble', { cause: error.message })),
    );
  };
  return [outcome, exportResults];
}
