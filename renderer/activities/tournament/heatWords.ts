import type { TFunction } from 'i18next';
import type { Heat, Tournament } from '../../../engine/formats/tournament.ts';
import { ENTRANTS, LONGEST_ENTRANT_NAME } from '../../../engine/formats/tournament.ts';
import type { RefusedName } from '../../../engine/tournament/roster.ts';
import { isFinal } from '../../../engine/tournament/tournament.ts';

export function namesOf({ entrants }: Tournament, { players }: Heat): string[] {
  return players.map((player) => entrants.find(({ id }) => id === player)?.name ?? '');
}

export function titleOf(t: TFunction, tournament: Tournament, heat: Heat): string {
  if (isFinal(tournament, heat)) return t('tournament.final');
  const number =
    1 +
    tournament.heats
      .filter(({ stage }) => stage === heat.stage)
      .findIndex(({ id }) => id === heat.id);
  return t('tournament.heat', { stage: heat.stage, number });
}

export function refusalInWords(t: TFunction, { name, fault }: RefusedName): string {
  return t(`tournament.faults.${fault}`, {
    name,
    most: ENTRANTS.most,
    letters: LONGEST_ENTRANT_NAME,
  });
}
