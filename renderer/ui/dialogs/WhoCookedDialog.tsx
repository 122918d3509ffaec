import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { WHO_COOKED_MS } from '../../../engine/match/match.ts';
import type { Table } from '../../store/game.ts';
import { nameOf } from '../names.ts';
import { type Timekeeper, useSecondsUntil } from '../useCountdown.ts';
import { Button } from '../widgets/Button.tsx';
import { DishPicture } from '../widgets/DishPicture.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { Swatch } from '../widgets/Swatch.tsx';
import css from './dialogs.module.css';

export function WhoCookedDialog({ table: { session, guests } }: { table: Table }): ReactNode {
  const { t } = useTranslation();
  const { referee } = session;
  return (
    <Sheet
      heading={t('whoCooked.heading')}
      note={t('whoCooked.note')}
      crest={
        <div className={css.crest} aria-hidden>
          <DishPicture dish="fried-egg" />
        </div>
      }
    >
      <ul className={css.buttons}>
        {guests.map(({ hem }, seat) => (
          <li key={hem}>
            <Button className={css.cook} onPress={() => referee.nameStarter(seat)}>
              <Swatch hem={hem} />
              <bdi>{nameOf(t, guests, seat).name}</bdi>
            </Button>
          </li>
        ))}
      </ul>
      <Button tone="quiet" icon={Dices} onPress={() => referee.nameStarter(null)}>
        {t('whoCooked.lots')}
        {!referee.isPatient && <SecondsLeft referee={referee} />}
      </Button>
    </Sheet>
  );
}

function SecondsLeft({ referee }: { referee: Timekeeper }): ReactNode {
  return (
    <span className={css.seconds} aria-hidden>
      {useSecondsUntil(referee, WHO_COOKED_MS)}
    </span>
  );
}
