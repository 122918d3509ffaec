import { Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { QUALITY_CHOICES } from '../../../engine/formats/preferences.ts';
import type { Volumes } from '../../audio/mixer.ts';
import dialogCss from '../../widgets/dialogs.module.css';
import { ChoiceRow, Row, ToggleRow } from '../../widgets/fields.tsx';
import { DoneButton, Sheet } from '../../widgets/Sheet.tsx';
import { Volume } from '../../widgets/Volume.tsx';
import { useApp, usePreferences } from '../context.ts';
import { AccessibilityButton, DialogButton, LanguageButton } from './buttons.tsx';
import type { DialogProps } from './dialog.tsx';
import css from './SettingsDialog.module.css';

export function SettingsButton({ isNamed }: { isNamed?: boolean }): ReactNode {
  const { t } = useTranslation();
  const name = t('settings.heading');
  return <DialogButton isNamed={isNamed} icon={Settings} name={name} opens={SettingsDialog} />;
}

function SettingsDialog({ close }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const { graphics, changePreferences } = useApp();
  const { isMuted, quality, isOverhead } = usePreferences();
  const measured = t(`settings.quality.${useStore(graphics).measuredQuality}`);
  return (
    <Sheet heading={t('settings.heading')}>
      <div className={css.rows}>
        <VolumeRow setting="effectsVolume" label={t('settings.effects')} />
        <VolumeRow setting="musicVolume" label={t('settings.music')} />
        <ToggleRow
          label={t('settings.mute')}
          note={t('settings.muteNote')}
          isOn={isMuted}
          onChange={(isMuted) => changePreferences({ isMuted })}
        />
        <ChoiceRow
          label={t('settings.quality.label')}
          note={t(`settings.quality.notes.${quality}`, { quality: measured })}
          options={QUALITY_CHOICES}
          nameOf={(option) => t(`settings.quality.${option}`)}
          value={quality}
          onChange={(quality) => changePreferences({ quality })}
        />
        <ToggleRow
          label={t('settings.overhead')}
          note={t('settings.overheadNote')}
          isOn={isOverhead}
          onChange={(isOverhead) => changePreferences({ isOverhead })}
        />
      </div>
      <div className={dialogCss.buttons}>
        <LanguageButton isNamed />
        <AccessibilityButton isNamed />
        <DoneButton onPress={close} />
      </div>
    </Sheet>
  );
}

function VolumeRow({ setting, label }: { setting: keyof Volumes; label: string }): ReactNode {
  const { changePreferences } = useApp();
  const preferences = usePreferences();
  return (
    <Row label={label}>
      <Volume
        what={label}
        value={preferences[setting]}
        isMuted={preferences.isMuted}
        onChange={(volume) => changePreferences({ [setting]: volume })}
      />
    </Row>
  );
}
