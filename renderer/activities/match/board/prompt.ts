import type { TFunction } from 'i18next';
import type { Check, Match, Round } from '../../../../engine/match/match.ts';
import { cardsLeft, pilesOnOffer } from '../../../../engine/match/piles.ts';
import { nameOf } from '../../../widgets/names.tsx';
import type { Table } from '../matchTable.ts';

export function roundLabelOf(t: TFunction, match: Match): string {
  if (match.inExtraRounds) return t('board.extraRound');
  const total = roundsInAll(match);
  const number = match.roundNumber;
  return total === null ? t('board.round', { number }) : t('board.roundOf', { number, total });
}

/** One line on what is going on, or what to do. */
export function promptOf(t: TFunction, table: Table): string {
  const { match, participants, isPaused } = table;
  const { phase } = match;
  if (isPaused) return t('pause.heading');
  switch (phase.name) {
    case 'asking':
      return t('board.waiting');
    case 'picking': {
      const key = pilesOnOffer(match).length > 1 ? 'board.picks' : 'board.turns';
      return t(key, { ...nameOf(t, participants, phase.starter) });
    }
    case 'countdown':
      return t('board.ready');
    case 'folding':
      return t('board.fold');
    case 'check':
      return summaryOf(t, table, phase.round, phase.check);
    case 'over':
      return t('board.over');
  }
}

function roundsInAll({ settings, piles, discards, phase }: Match): number | null {
  if (settings.familyRounds !== null || settings.seats > 1) return settings.familyRounds;
  return cardsLeft(piles) + discards.length + ('round' in phase ? 1 : 0);
}

function summaryOf(
  t: TFunction,
  { match, participants }: Table,
  round: Round,
  check: Check,
): string {
  if (check.spared) return t('check.spared');
  const losers = check.verdicts.filter(({ starChange }) => starChange < 0).map(({ seat }) => seat);
  if (losers.length > 1) return t('check.several', { count: losers.length });
  if (losers.length === 1) {
    const key = match.players[losers[0]].out ? 'check.isOut' : 'check.loses';
    return t(key, { ...nameOf(t, participants, losers[0]) });
  }

  const first = round.serves.find(({ seat }) =>
    check.verdicts.some((verdict) => verdict.seat === seat && verdict.outcome === 'right'),
  );
  if (!first) return t('check.nobody');
  return participants.length === 1
    ? t('check.soloRight')
    : t('check.first', { ...nameOf(t, participants, first.seat) });
}
