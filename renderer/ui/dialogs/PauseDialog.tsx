import { CircleHelp, DoorOpen, Maximize, Play, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Device } from '../../input/device.ts';
import { launch } from '../../platform/launch.ts';
import { platform } from '../../platform/platform.ts';
import { useDevices } from '../../store/devices.ts';
import { openDialog, type Table } from '../../store/game.ts';
import { seatOf } from '../../store/guests.ts';
import { leaveMatch } from '../../store/lobby.ts';
import { resume } from '../../store/pausing.ts';
import { nameOf } from '../names.ts';
import { Button } from '../widgets/Button.tsx';
import { Reserved } from '../widgets/control.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { ComfortButtons } from './ComfortButtons.tsx';
import css from './dialogs.module.css';

export function PauseDialog({ table, driver }: { table: Table; driver: Device | null }): ReactNode {
  const { t } = useTranslation();
  const seat = driver && seatOf(table.guests, driver);
  const note =
    seat === null ? undefined : t('pause.by', { name: nameOf(t, table.guests, seat).name });
  // Losing the reader frees the system's pointer, which pauses: this is the place to say why.
  const hasLostReader = useDevices(({ trouble }) => trouble === 'readerFailing');
  return (
    <Sheet
      heading={t('pause.heading')}
      note={hasLostReader ? t('mice.troubles.readerFailing') : note}
    >
      <Reserved to={driver}>
        <div className={css.stack}>
          <Button tone="gold" icon={Play} onPress={resume}>
            {t('pause.resume')}
          </Button>
          <Button icon={CircleHelp} onPress={({ device }) => openDialog('help', device)}>
            {t('menu.help')}
          </Button>
          <ComfortButtons />
          {!launch.isKiosk && (
            <>
              <Button icon={Settings} onPress={({ device }) => openDialog('settings', device)}>
                {t('settings.heading')}
              </Button>
              <Button icon={Maximize} onPress={platform.toggleFullScreen}>
                {t('menu.fullScreen')}
              </Button>
            </>
          )}
          <Button tone="quiet" icon={DoorOpen} onPress={() => leaveMatch('title')}>
            {t('pause.leave')}
          </Button>
        </div>
      </Reserved>
    </Sheet>
  );
}
