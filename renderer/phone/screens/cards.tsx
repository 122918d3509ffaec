// The screens of a phone that has no cloth just now.

import { Armchair } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import logo from '../../../assets/icons/app.svg';
import { winnersWithStars } from '../../../engine/match/standings.ts';
import { headlineOf } from '../../activities/match/board/words.ts';
import type { MatchScreen, TournamentScreen, WaitingScreen } from '../../app/phones/phoneView.ts';
import { Button } from '../../widgets/Button.tsx';
import { Stars } from '../../widgets/Stars.tsx';
import css from './Phone.module.css';
import type { PhoneProps } from './PhoneScreens.tsx';

const BUZZ_MS = [200, 100, 200];

interface CardProps {
  readonly name?: string;
  readonly heading: string;
  readonly note?: string;
  readonly isUrgent?: boolean;
  readonly children?: ReactNode;
}

export function Card({ name, heading, note, isUrgent, children }: CardProps): ReactNode {
  return (
    <div className={css.page}>
      <div className={css.card} data-urgent={isUrgent || undefined}>
        <img src={logo} alt="" />
        <header aria-live="polite">
          {name && <bdi>{name}</bdi>}
          <h1>{heading}</h1>
          {note && <p>{note}</p>}
        </header>
        {children}
      </div>
    </div>
  );
}

export function Waiting({
  phone,
  screen: { placeInQueue, maySit },
  name,
}: PhoneProps & { screen: WaitingScreen; name: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Card
      name={name}
      heading={
        placeInQueue
          ? t('phones.phone.inQueue', { place: placeInQueue })
          : t('phones.phone.standing')
      }
      note={placeInQueue ? t('phones.phone.inQueueNote') : undefined}
    >
      {maySit && (
        <Button tone="gold" icon={Armchair} onPress={() => phone.host.act({ type: 'sit' })}>
          {t('phones.phone.sit')}
        </Button>
      )}
      {placeInQueue && (
        <Button onPress={() => phone.host.act({ type: 'stand' })}>{t('lobby.leave')}</Button>
      )}
    </Card>
  );
}

export function TournamentNews({
  screen: { turn, standing },
  name,
}: {
  screen: TournamentScreen;
  name: string;
}): ReactNode {
  const { t } = useTranslation();
  useEffect(() => {
    // An iPhone cannot, and no browser may before the page has been touched.
    if (turn === 'next' && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [turn]);
  return (
    <Card
      name={name}
      heading={t(`phones.phone.turns.${turn}`)}
      note={standing ? t('phones.phone.standingOf', { ...standing }) : undefined}
      isUrgent={turn === 'next'}
    />
  );
}

export function MatchResult({
  screen: { match, participants, seat },
  name,
}: {
  screen: MatchScreen;
  name: string;
}): ReactNode {
  const { t } = useTranslation();
  if (match.phase.name !== 'over') return null;
  const { result } = match.phase;
  const winners = winnersWithStars(match, result);
  const headline =
    winners.length === 1 && winners[0] === seat
      ? t('result.wins_you')
      : headlineOf(t, { match, participants }, winners);
  return (
    <Card
      name={name}
      heading={result.service ? t('dinner.result', { tips: result.service.tips }) : headline}
      note={t('phones.phone.goesOn')}
    >
      <Stars count={match.players[seat].stars} outOf={null} />
    </Card>
  );
}
