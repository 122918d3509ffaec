import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { WHO_COOKED_MS } from '../../../engine/match/match.ts';
import type { Session } from '../../store/session.ts';
import { nameOf } from '../names.ts';
import { range } from '../range.ts';
import { useSecondsUntil } from '../table/useMatchTime.ts';
import { Button } from '../widgets/Button.tsx';
import { DishPicture } from '../widgets/DishPicture.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { Swatch } from '../widgets/Swatch.tsx';
import css from './dialogs.module.css';

export function WhoCookedDialog({ session: { referee, setup } }: { session: Session }): ReactNode {
  const { t } = useTranslation();
  const seconds = useSecondsUntil(referee, WHO_COOKED_MS);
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
        {range(0, setup.players.length - 1).map((seat) => (
          <li key={seat}>
            <Button className={css.cook} onPress={() => referee.nameStarter(seat)}>
              <Swatch seat={seat} />
              <bdi>{nameOf(t, setup.players, seat).name}</bdi>
            </Button>
          </li>
        ))}
      </ul>
      <Button tone="quiet" icon={Dices} onPress={() => referee.nameStarter(null)}>
        {t('whoCooked.lots')}
        <span className={css.seconds} aria-hidden>
          {seconds}
        </span>
      </Button>
    </Sheet>
  );
}
