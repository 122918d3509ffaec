import { Bot, Gamepad2, Mouse, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { kindOf } from '../../input/device.ts';
import type { Table } from '../../store/game.ts';
import type { Absence } from '../../store/seating.ts';
import { nameOf } from '../names.ts';
import { useSecondsUntil } from '../useCountdown.ts';
import { Button } from '../widgets/Button.tsx';
import { Reserved } from '../widgets/control.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { Swatch } from '../widgets/Swatch.tsx';
import css from './dialogs.module.css';

const ICONS = { mouse: Mouse, pad: Gamepad2 };

export function UnpluggedDialog({ table, absence }: { table: Table; absence: Absence }): ReactNode {
  const { t } = useTranslation();
  const { seating } = table.session;
  const { device, hem } = table.guests[absence.seat];
  const kind = device && kindOf(device) === 'pad' ? 'pad' : 'mouse';
  const { until } = absence;
  const occasion = until === null ? 'cutOff.claim' : 'unplugged';
  const Icon = until === null ? ICONS[kind] : Unplug;
  return (
    <Sheet
      heading={t(`${occasion}.${kind}.heading`, {
        name: nameOf(t, table.guests, absence.seat).name,
      })}
      note={t(`${occasion}.${kind}.note`)}
      crest={
        <div className={css.buttons}>
          <Swatch hem={hem} />
          <Icon size="1.8rem" aria-hidden />
        </div>
      }
    >
      {/* The click of a mouse that is coming back takes the seat, wherever it lands. */}
      <Reserved to={(presser) => kindOf(presser) !== 'mouse' || !seating.isFree(presser)}>
        <Button tone="quiet" icon={Bot} onPress={() => seating.giveToBot(absence.seat)}>
          {t('unplugged.toBot')}
          {until !== null && <SecondsLeft until={until} />}
        </Button>
      </Reserved>
    </Sheet>
  );
}

function SecondsLeft({ until }: { until: number }): ReactNode {
  return <span className={css.seconds}>{useSecondsUntil(performance, until)}</span>;
}
