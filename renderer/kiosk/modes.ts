import { DINNER } from '../../engine/dinner/service.ts';
import { MOST_SEATS, STANDARD } from '../../engine/match/settings.ts';
import type { Choices } from '../activities/lobby/party.ts';
import type { MatchLength } from '../platform/shell.ts';
import { BOT, type Lineup, newParticipant, type Participant } from '../seats/participant.ts';

export const STARS_BY_LENGTH: Readonly<Record<MatchLength, number>> = {
  short: 2,
  medium: 3,
  long: 4,
};
export const ROUNDS_BY_LENGTH: Readonly<Record<MatchLength, number>> = {
  short: 3,
  medium: 5,
  long: 8,
};

/** No round at a kiosk may last for ever. */
const TIME_LIMIT_SECONDS = 90;
const SOLO_TIME_LIMIT_SECONDS = 60;
const BOTS_FOR_LONE_VISITOR = 2;

interface VisitorsChoices extends Choices {
  /** The advanced deck is in play, and the bots are quicker. */
  readonly isTricky: boolean;
}

export function kioskLineup(
  participants: readonly Participant[],
  { mode, isEven, isTricky }: VisitorsChoices,
  length: MatchLength,
): Lineup {
  const botGrade = isTricky ? 'cook' : 'trainee';
  if (mode === 'dinner') return { participants, botGrade, variants: DINNER };
  const isSolo = mode === 'solo';
  return {
    participants:
      participants.length > 1 || isSolo ? participants : withBots(participants[0], length),
    botGrade,
    variants: {
      ...STANDARD,
      isEven: isEven && !isSolo,
      // The first card is turned for them, so it is always a basic one.
      decks: { kind: 'beginner', rounds: isTricky ? 1 : null },
      timeLimitSeconds: isSolo ? SOLO_TIME_LIMIT_SECONDS : TIME_LIMIT_SECONDS,
      familyRounds: mode === 'race' ? null : ROUNDS_BY_LENGTH[length],
    },
  };
}

function withBots(visitor: Participant, length: MatchLength): Participant[] {
  const bots = Array.from({ length: BOTS_FOR_LONE_VISITOR }, (_, index) => ({
    ...newParticipant(BOT, (visitor.hem + 1 + index) % MOST_SEATS),
    stars: STARS_BY_LENGTH[length],
  }));
  return [visitor, ...bots];
}
