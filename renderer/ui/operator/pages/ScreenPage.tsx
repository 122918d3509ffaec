import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { KioskLayout } from '../../../platform/kiosk.ts';
import { useKiosk } from '../../../store/kiosk/kiosk.ts';
import { changeSettings, startTask } from '../../../store/kiosk/operator.ts';
import { Row } from '../../setup/Row.tsx';
import { Button } from '../../widgets/Button.tsx';
import { Choice } from '../../widgets/Choice.tsx';
import { Toggle } from '../../widgets/Toggle.tsx';
import { Volume } from '../../widgets/Volume.tsx';

const LAYOUTS: readonly KioskLayout[] = ['upright', 'flat'];

export function ScreenPage(): ReactNode {
  const { t } = useTranslation();
  const { volume, layout, startsAtLogin } = useKiosk((kiosk) => kiosk.settings);
  return (
    <>
      <Row label={t('operator.screen.volume')} note={t('operator.screen.volumeNote')}>
        <Volume
          what={t('operator.screen.volumeWhat')}
          value={volume}
          isMuted={false}
          driver={null}
          onChange={(volume) => changeSettings({ volume })}
        />
      </Row>
      <Row label={t('operator.screen.layout')} note={t(`operator.screen.layoutNotes.${layout}`)}>
        <Choice
          label={t('operator.screen.layout')}
          options={LAYOUTS}
          nameOf={(option) => t(`operator.screen.layouts.${option}`)}
          value={layout}
          onChange={(layout) => changeSettings({ layout })}
        />
      </Row>
      <Row label={t('operator.screen.login')} note={t('operator.screen.loginNote')}>
        <Toggle
          label={t('operator.screen.login')}
          isOn={startsAtLogin}
          onChange={(startsAtLogin) => changeSettings({ startsAtLogin })}
        />
      </Row>
      <Row label={t('operator.screen.pin')} note={t('operator.screen.pinNote')}>
        <Button icon={KeyRound} onPress={() => startTask('pin')}>
          {t('operator.screen.changePin')}
        </Button>
      </Row>
    </>
  );
}
