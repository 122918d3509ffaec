import { Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { changePreferences, usePreferences } from '../../store/preferences.ts';
import { Button } from './Button.tsx';

export function MuteButton(): ReactNode {
  const { t } = useTranslation();
  const isMuted = usePreferences((state) => state.preferences.isMuted);
  return (
    <Button
      tone="quiet"
      icon={isMuted ? VolumeX : Volume2}
      label={t(isMuted ? 'settings.unmute' : 'settings.mute')}
      onPress={() => changePreferences({ isMuted: !isMuted })}
    />
  );
}
