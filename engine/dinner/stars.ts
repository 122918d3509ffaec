import type { Settings } from '../match/settings.ts';
import { TIP_FOR_A_FOLD, UNTIMED_ORDERS } from './rules.ts';
import type { Service } from './service.ts';

/** What a seat that keeps up fills in a timed service. */
const ORDERS_FOR_A_SEAT = 9;
/** The tips for one, two and three stars, as a multiple of what keeping up earns with no multiplier. */
const STAR_THRESHOLDS = [0.5, 1.5, 2.6];

/** They allow for the number of seats, and for the orders that their levels were dealt. */
export function thresholdsOf({ dealt }: Service, { seats, timeLimitSeconds }: Settings): number[] {
  const meanPar = dealt.reduce((sum, { par }) => sum + par, 0) / dealt.length;
  const orders = timeLimitSeconds === null ? UNTIMED_ORDERS * 0.8 : ORDERS_FOR_A_SEAT * seats;
  return STAR_THRESHOLDS.map((share) => TIP_FOR_A_FOLD * Math.round(share * orders * meanPar));
}

export function starsFor(service: Service, settings: Settings): number {
  return thresholdsOf(service, settings).filter((least) => service.tips >= least).length;
}
