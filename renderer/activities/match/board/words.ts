import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { HIGHEST_MULTIPLIER } from '../../../../engine/dinner/rules.ts';
import type { Service } from '../../../../engine/dinner/service.ts';
import { platesNeeded, seatsAwaited } from '../../../../engine/dinner/service.ts';
import type { Check, Match, Round, Seat } from '../../../../engine/match/match.ts';
import { isWarmUp, scoredRoundNumber } from '../../../../engine/match/match.ts';
import { cardsLeft, needsPicking } from '../../../../engine/match/piles.ts';
import { isFamily } from '../../../../engine/match/settings.ts';
import { nameOf } from '../../../widgets/names.tsx';
import type { SeatTable } from '../matchTable.ts';
import { useIsChecking } from '../useIsChecking.ts';

export function roundLabelOf(t: TFunction, match: Match): string {
  if (match.settings.isDinner) return t('kiosk.modes.dinner.name');
  if (isWarmUp(match)) return t('even.warmUp');
  if (match.inExtraRounds) return t('board.extraRound');
  const total = roundsInAll(match);
  const number = scoredRoundNumber(match);
  return total === null ? t('board.round', { number }) : t('board.roundOf', { number, total });
}

/** One line on what is going on, or what to do. */
export function usePrompt(table: SeatTable): string {
  const { t } = useTranslation();
  const isChecking = useIsChecking(table);
  const { match, participants, isPaused } = table;
  const { phase } = match;
  if (isPaused) return t('pause.heading');
  switch (phase.name) {
    case 'asking':
      return t('board.waiting');
    case 'picking':
      return needsPicking(match)
        ? t('board.picks', { ...nameOf(t, participants, phase.starter) })
        : t('board.ready');
    case 'countdown':
      return t('board.ready');
    case 'folding':
      if (phase.round.service) return dinnerPromptOf(t, table, phase.round.service);
      return t(phase.round.tickets ? 'even.fold' : 'board.fold');
    case 'check':
      return isChecking ? t('check.checking') : summaryOf(t, table, phase.round, phase.check);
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
  { match, participants }: SeatTable,
  round: Round,
  check: Check,
): string {
  if (isWarmUp(match)) return t('even.warmedUp');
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

function dinnerPromptOf(
  t: TFunction,
  { match, participants, timekeeper }: SeatTable,
  service: Service,
): string {
  const now = timekeeper.now();
  const awaited = seatsAwaited(match, service, now);
  const left = platesNeeded(match, service, now);
  if (service.multiplier === HIGHEST_MULTIPLIER) return t('dinner.highest');
  const multiplier = service.multiplier + 1;
  if (awaited.length === 0 || participants.length === 1)
    return t('dinner.plates', { count: left, multiplier });
  return awaited.length === 1 && left === 1
    ? t('dinner.awaits', { ...nameOf(t, participants, awaited[0]), multiplier })
    : t('dinner.platesOfAll', { count: left, multiplier });
}

export function headlineOf(
  t: TFunction,
  { match, participants }: Pick<SeatTable, 'match' | 'participants'>,
  winners: readonly Seat[],
): string {
  if (winners.length === 0) return t(isFamily(match.settings) ? 'result.noStars' : 'result.lost');
  if (winners.length === 1) return t('result.wins', { ...nameOf(t, participants, winners[0]) });
  return t('result.share', { count: winners.length });
}
