import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { PhoneView } from '../../app/phones/phoneView.ts';
import type { PhoneActivity } from '../PhoneActivity.tsx';
import { Card, MatchResult, TournamentNews, Waiting } from './cards.tsx';
import { JoinForm, NameForm } from './forms.tsx';
import css from './Phone.module.css';
import { LobbySeat, MatchSeat } from './seats.tsx';

export interface PhoneProps {
  readonly phone: PhoneActivity;
}

export function PhoneScreens({ phone }: PhoneProps): ReactNode {
  const { t } = useTranslation();
  const { status, trouble } = useStore(phone.connection.state);
  const view = useStore(phone.host.state, (state) => state.view);
  if (!view)
    return status === 'away' ? (
      <Card heading={t('phones.phone.connecting')} note={t('phones.phone.troubles.unreachable')} />
    ) : (
      <JoinForm phone={phone} />
    );
  return (
    <>
      <ScreenOf phone={phone} view={view} />
      {status === 'away' && (
        <p role="alert" className={css.away}>
          <WifiOff size="1.2em" aria-hidden />
          {t(trouble ? `phones.phone.troubles.${trouble}` : 'phones.phone.connecting')}
        </p>
      )}
    </>
  );
}

function ScreenOf({ phone, view: { screen, name } }: PhoneProps & { view: PhoneView }): ReactNode {
  const { t } = useTranslation();
  const table = useStore(phone.table);
  switch (screen.type) {
    case 'name':
      return <NameForm phone={phone} screen={screen} name={name} />;
    case 'asking':
      return (
        <Card name={name} heading={t('phones.phone.asking')} note={t('phones.phone.askingNote')} />
      );
    case 'waiting':
      return <Waiting phone={phone} screen={screen} name={name} />;
    case 'tournament':
      return <TournamentNews screen={screen} name={name} />;
    case 'lobby':
      return <LobbySeat phone={phone} screen={screen} />;
    case 'match':
      return table ? (
        <MatchSeat phone={phone} screen={screen} table={table} />
      ) : (
        <MatchResult screen={screen} name={name} />
      );
  }
}
