import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import type { Seat } from '../../engine/match/match.ts';
import { looksBlank } from '../../engine/practice/names.ts';
import { isPerson, type Participant } from '../seats/participant.ts';
import css from './Swatch.module.css';
import { hemOf } from './styles.ts';

/** Ready to spread into a translation, whose `_you` form speaks to the only person at the table. */
interface Named {
  readonly name: string;
  readonly context: 'you' | undefined;
}

export function nameOf(t: TFunction, participants: readonly Participant[], seat: Seat): Named {
  const participant = participants[seat];
  const isYou =
    participant.controller.device === null &&
    participants.every((other) => isPerson(other) === (other === participant));
  return {
    name: typedName(participant) || (isYou ? t('names.you') : givenName(t, participant)),
    context: isYou ? 'you' : undefined,
  };
}

/** For where "You" would not say who. */
export function ownName(t: TFunction, participant: Participant): string {
  return typedName(participant) || givenName(t, participant);
}

/** The name of a participant who has not typed one. */
export function givenName(t: TFunction, participant: Participant): string {
  const { hem } = participant;
  return isPerson(participant)
    ? t('names.person', { number: hem + 1 })
    : t('names.bots', { returnObjects: true })[hem];
}

/** A scrap of a seat's hem, to stand beside its name. */
export function Swatch({ hem }: { hem: number }): ReactNode {
  return <span className={css.swatch} style={hemOf(hem)} />;
}

function typedName({ name }: Participant): string {
  return looksBlank(name) ? '' : name.trim();
}
