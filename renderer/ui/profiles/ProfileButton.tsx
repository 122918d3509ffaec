import { CircleUserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { openDialog } from '../../store/game.ts';
import { currentName, useProfiles } from '../../store/profiles.ts';
import { Button } from '../widgets/Button.tsx';
import css from './Profiles.module.css';

/** Says who is playing, and leads to the profiles. */
export function ProfileButton(): ReactNode {
  const { t } = useTranslation();
  const name = useProfiles(currentName) ?? t('profiles.guest');
  return (
    <Button
      tone="quiet"
      icon={CircleUserRound}
      label={t('profiles.playing', { name })}
      className={css.named}
      onPress={({ device }) => openDialog('profiles', device)}
    >
      <bdi>{name}</bdi>
    </Button>
  );
}
