import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { QUALITY_CHOICES } from '../../../engine/formats/preferences.ts';
import type { Volumes } from '../../audio/mixer.ts';
import { closeDialog, useGame } from '../../store/game.ts';
import { usePicture } from '../../store/picture.ts';
import { changePreferences, usePreferences } from '../../store/preferences.ts';
import { Row } from '../setup/Row.tsx';
import { Button } from '../widgets/Button.tsx';
import { Choice } from '../widgets/Choice.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { Toggle } from '../widgets/Toggle.tsx';
import { Volume } from '../widgets/Volume.tsx';
import { ComfortButtons } from './ComfortButtons.tsx';
import dialogCss from './dialogs.module.css';
import css from './SettingsDialog.module.css';

export function SettingsDialog(): ReactNode {
  const { t } = useTranslation();
  return (
    <Sheet heading={t('settings.heading')}>
      <div className={css.rows}>
        <VolumeRow setting="effectsVolume" label={t('settings.effects')} />
        <VolumeRow setting="musicVolume" label={t('settings.music')} />
        <MuteRow />
        <QualityRow />
      </div>
      <div className={dialogCss.buttons}>
        <ComfortButtons />
        <Button tone="gold" onPress={closeDialog}>
          {t('settings.done')}
        </Button>
      </div>
    </Sheet>
  );
}

function VolumeRow({ setting, label }: { setting: keyof Volumes; label: string }): ReactNode {
  const preferences = usePreferences((state) => state.preferences);
  const driver = useGame(({ dialog }) => dialog?.driver ?? null);
  return (
    <Row label={label}>
      <Volume
        what={label}
        value={preferences[setting]}
        isMuted={preferences.isMuted}
        driver={driver}
        onChange={(volume) => changePreferences({ [setting]: volume })}
      />
    </Row>
  );
}

function MuteRow(): ReactNode {
  const { t } = useTranslation();
  const isMuted = usePreferences((state) => state.preferences.isMuted);
  return (
    <Row label={t('settings.mute')} note={t('settings.muteNote')}>
      <Toggle
        label={t('settings.mute')}
        isOn={isMuted}
        onChange={(isMuted) => changePreferences({ isMuted })}
      />
    </Row>
  );
}

function QualityRow(): ReactNode {
  const { t } = useTranslation();
  const quality = usePreferences((state) => state.preferences.quality);
  const measured = usePicture((picture) => picture.measuredQuality);
  return (
    <Row
      label={t('settings.quality.label')}
      note={t(`settings.quality.notes.${quality}`, { quality: t(`settings.quality.${measured}`) })}
    >
      <Choice
        label={t('settings.quality.label')}
        options={QUALITY_CHOICES}
        nameOf={(option) => t(`settings.quality.${option}`)}
        value={quality}
        onChange={(quality) => changePreferences({ quality })}
      />
    </Row>
  );
}
