import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { QUALITY_CHOICES } from '../../../engine/formats/preferences.ts';
import { closeDialog } from '../../store/game.ts';
import { changePreferences, usePreferences } from '../../store/preferences.ts';
import { Row } from '../setup/Row.tsx';
import { Button } from '../widgets/Button.tsx';
import { Choice } from '../widgets/Choice.tsx';
import { Sheet } from '../widgets/Sheet.tsx';

export function SettingsDialog(): ReactNode {
  const { t } = useTranslation();
  const { quality } = usePreferences((state) => state.preferences);
  return (
    <Sheet heading={t('settings.heading')}>
      <Row label={t('settings.quality.label')}>
        <Choice
          label={t('settings.quality.label')}
          options={QUALITY_CHOICES}
          nameOf={(option) => t(`settings.quality.${option}`)}
          value={quality}
          onChange={(quality) => changePreferences({ quality })}
        />
      </Row>
      <Button tone="gold" onPress={closeDialog}>
        {t('settings.done')}
      </Button>
    </Sheet>
  );
}
