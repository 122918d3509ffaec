import type { StoreApi } from 'zustand/vanilla';
import type { Entrant, Tournament } from '../../../engine/formats/tournament.ts';
import { LONGEST_ENTRANT_NAME } from '../../../engine/formats/tournament.ts';
import { looksAlike } from '../../../engine/practice/names.ts';
import { finalRankingOf, standingsOf } from '../../../engine/tournament/ranking.ts';
import { faultOfName, isOver, withEntrant } from '../../../engine/tournament/tournament.ts';
import type { Phone, PhonePlace, PhoneTable } from '../../app/phones/phoneTable.ts';
import type { NameRefusal, TournamentScreen } from '../../app/phones/phoneView.ts';
import type { Get } from '../../platform/store.ts';

/** Phones between heats: they sign up, and are told when they are next. A phone is known by its name. */
export class TournamentPhones implements PhoneTable {
  readonly session: PhoneTable['session'] = {
    read: () => this.tournament.getState()?.phones,
    write: (phones) => {
      const now = this.tournament.getState();
      if (now && JSON.stringify(now.phones) !== JSON.stringify(phones))
        this.tournament.setState({ ...now, phones }, true);
    },
  };

  constructor(private readonly tournament: StoreApi<Tournament | null>) {}

  placeOf({ name }: Phone, get: Get): PhonePlace | null {
    const tournament = get(this.tournament);
    if (!tournament) return null;
    const entrant = entrantNamed(tournament, name);
    if (!entrant) return { screen: { type: 'name', refusal: null, isSignUp: true } };
    return {
      screen: {
        type: 'tournament',
        turn: turnOf(tournament, entrant),
        standing: standingOf(tournament, entrant),
      },
    };
  }

  takeName(name: string, isClaim: boolean): NameRefusal | null {
    const tournament = this.tournament.getState();
    if (!tournament) return null;
    const mostLetters = LONGEST_ENTRANT_NAME;
    if (entrantNamed(tournament, name))
      return isClaim ? null : { fault: 'repeat', mostLetters, mayClaim: true };
    const fault = faultOfName(tournament, name);
    this.tournament.setState(withEntrant(tournament, name), true);
    return fault && { fault, mostLetters };
  }

  /** Its seats are those of its heats. */
  offerSeat(): boolean {
    return true;
  }

  unseat(): void {}
}

function entrantNamed({ entrants }: Tournament, name: string): Entrant | undefined {
  return entrants.find((entrant) => looksAlike(entrant.name, name));
}

function turnOf(tournament: Tournament, { id, hasLeft }: Entrant): TournamentScreen['turn'] {
  if (tournament.stage === 0) return 'signedUp';
  const toPlay = tournament.heats.filter(({ placings }) => !placings);
  const index = toPlay.findIndex(({ players }) => players.includes(id));
  if (index === 0) return 'next';
  if (index === 1) return 'soon';
  return hasLeft || tournament.stage > tournament.stages ? 'done' : 'later';
}

function standingOf(tournament: Tournament, { id }: Entrant): TournamentScreen['standing'] {
  const ranking = isOver(tournament) ? finalRankingOf(tournament) : standingsOf(tournament);
  const index = ranking.findIndex(({ entrant }) => entrant.id === id);
  return ranking[index]?.heats > 0
    ? { place: index + 1, of: ranking.length, points: ranking[index].points }
    : null;
}
