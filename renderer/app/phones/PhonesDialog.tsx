import { Check, CircleHelp, RotateCw, Smartphone, Users, WifiOff, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Button } from '../../widgets/Button.tsx';
import dialogCss from '../../widgets/dialogs.module.css';
import { QrCode } from '../../widgets/QrCode.tsx';
import { DoneButton, Sheet } from '../../widgets/Sheet.tsx';
import { useBeatsUntil } from '../../widgets/useCountdown.ts';
import { useApp } from '../context.ts';
import type { DialogProps } from '../dialogs/dialog.tsx';
import css from './Phones.module.css';
import type { Phone } from './phoneTable.ts';
import type { ServerState } from './serverLink.ts';

/** Long enough to find the camera and scan. After that, something is probably wrong. */
const PATIENCE_MS = 25_000;
const CAUSES = ['wifi', 'guest', 'firewall', 'vpn'] as const;
const MOST_OTHER_ADDRESSES = 6;
/** Up to this many phones, each has a whole line. */
const ROOMY = 8;

type Listening = Extract<ServerState, { status: 'listening' }>;

export function PhonesDialog({ close }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const { phones, clock } = useApp();
  const server = useStore(phones.server.state);
  const named = useStore(phones.state).phones.filter(
    ({ name, refusal }) => name !== '' && !refusal,
  );
  const [adviceAt] = useState(() => clock.now() + PATIENCE_MS);
  const [isAdviceAsked, setIsAdviceAsked] = useState<boolean | null>(null);
  const isNobodyComing = useBeatsUntil(clock, adviceAt, PATIENCE_MS) === 0 && named.length === 0;
  const showsAdvice = isAdviceAsked ?? isNobodyComing;

  return (
    <Sheet heading={t('phones.add')}>
      {server.status === 'failed' ? (
        <p role="alert" className={css.trouble}>
          {t(`phones.troubles.${server.trouble}`)}
        </p>
      ) : (
        <div className={css.columns}>
          {server.status === 'listening' ? (
            <Invitation server={server} />
          ) : (
            <p role="status">{t('phones.starting')}</p>
          )}
          {showsAdvice && server.status === 'listening' ? (
            <Advice server={server} />
          ) : (
            <PhoneList named={named} />
          )}
        </div>
      )}
      <div className={dialogCss.buttons}>
        {server.status === 'failed' ? (
          <Button icon={RotateCw} onPress={() => phones.open()}>
            {t('phones.retry')}
          </Button>
        ) : (
          <Button
            icon={showsAdvice ? Users : CircleHelp}
            onPress={() => setIsAdviceAsked(!showsAdvice)}
          >
            {t(showsAdvice ? 'tournament.players' : 'phones.advice.heading')}
          </Button>
        )}
        <DoneButton onPress={close} />
      </div>
    </Sheet>
  );
}

function Invitation({ server: { address, port } }: { server: Listening }): ReactNode {
  const { t } = useTranslation();
  const { secret, code } = useStore(useApp().phones.state);
  return (
    <div className={css.invitation}>
      {/* A browser sends nothing after the # when it asks for the page. */}
      <QrCode text={`http://${address}:${port}/#${secret}`} label={t('phones.qr')} />
      <dl>
        <dt>{t('phones.address')}</dt>
        <dd dir="ltr">
          {address}:{port}
        </dd>
        <dt>{t('phones.code')}</dt>
        <dd dir="ltr">{code.replace(/^.../, '$& ')}</dd>
      </dl>
    </div>
  );
}

function PhoneList({ named }: { named: readonly Phone[] }): ReactNode {
  const { t } = useTranslation();
  const { phones } = useApp();
  if (named.length === 0)
    return (
      <ol className={css.steps}>
        <li>{t('phones.steps.wifi')}</li>
        <li>{t('phones.steps.scan')}</li>
        <li>{t('phones.steps.join')}</li>
      </ol>
    );
  return (
    <ul
      aria-label={t('tournament.players')}
      aria-live="polite"
      className={css.list}
      data-crowded={named.length > ROOMY || undefined}
    >
      {named.map(({ token, name, isAdmitted, lostAt }) => (
        <li key={token}>
          {lostAt === null ? (
            <Smartphone size="1.1em" aria-hidden />
          ) : (
            <WifiOff size="1.1em" role="img" aria-label={t('phones.lost')} />
          )}
          <bdi>{name}</bdi>
          {!isAdmitted && (
            <Button
              tone="green"
              icon={Check}
              label={t('access.said.named', { name, words: t('phones.admit') })}
              onPress={() => phones.admit(token)}
            >
              <span>{t('phones.admit')}</span>
            </Button>
          )}
          <Button
            icon={X}
            label={t('access.said.named', { name, words: t('lobby.removeBot') })}
            onPress={() => phones.remove(token)}
          />
        </li>
      ))}
    </ul>
  );
}

function Advice({ server: { others, port } }: { server: Listening }): ReactNode {
  const { t } = useTranslation();
  const { server } = useApp().phones;
  return (
    <div className={css.advice}>
      <h3>{t('phones.advice.heading')}</h3>
      <ul>
        {CAUSES.map((cause) => (
          <li key={cause}>{t(`phones.advice.${cause}`, { port })}</li>
        ))}
      </ul>
      {others.length > 0 && (
        <p>
          {t('phones.advice.others')}
          {others.slice(0, MOST_OTHER_ADDRESSES).map((address) => (
            <Button key={address} onPress={() => server.open({ address })}>
              {address}
            </Button>
          ))}
        </p>
      )}
    </div>
  );
}
