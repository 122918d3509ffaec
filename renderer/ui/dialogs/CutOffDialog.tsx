import { Play, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { CutOffMatch } from '../../../engine/formats/cutOffMatch.ts';
import { replay } from '../../../engine/match/reducer.ts';
import { isFamily } from '../../../engine/match/settings.ts';
import { launch } from '../../platform/launch.ts';
import { forgetCutOffMatch, resumeCutOffMatch, useCutOff } from '../../store/cutOff.ts';
import { lineupToResume } from '../../store/cutOffMatch.ts';
import { useStage } from '../../store/kiosk/stage.ts';
import { nameOf } from '../names.ts';
import { Button } from '../widgets/Button.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { Stars } from '../widgets/Stars.tsx';
import { Swatch } from '../widgets/Swatch.tsx';
import css from './dialogs.module.css';

export function CutOffDialog(): ReactNode {
  const offer = useCutOff((cutOff) => cutOff.offer);
  // A kiosk without a PIN must not open, not even for this.
  const isForStaff = useStage(({ stage }) => launch.isKiosk && stage === 'staff');
  return offer && !isForStaff && <Offer offer={offer} />;
}

function Offer({ offer }: { offer: CutOffMatch }): ReactNode {
  const { t } = useTranslation();
  const match = useMemo(() => replay(offer.seed, offer.settings, offer.log), [offer]);
  const { guests } = lineupToResume(offer, true);
  const note = match.phase.name === 'check' ? 'cutOff.noteAtEnd' : 'cutOff.note';
  return (
    <Sheet heading={t('cutOff.heading')} note={t(note, { round: match.roundNumber })}>
      <ol className={css.standings}>
        {guests.map(({ hem, stars }, seat) => (
          <li key={hem}>
            <Swatch hem={hem} />
            <bdi>{nameOf(t, guests, seat).name}</bdi>
            <Stars
              count={match.players[seat].stars}
              outOf={isFamily(match.settings) ? null : stars}
            />
          </li>
        ))}
      </ol>
      <div className={css.buttons}>
        <Button tone="gold" icon={Play} onPress={() => resumeCutOffMatch(offer)}>
          {t('cutOff.resume')}
        </Button>
        <Button tone="quiet" icon={Trash2} onPress={forgetCutOffMatch}>
          {t('cutOff.discard')}
        </Button>
      </div>
    </Sheet>
  );
}
