import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { MOTION_CHOICES } from '../../../engine/formats/preferences.ts';
import { ChoiceRow, Row, ToggleRow } from '../../widgets/Row.tsx';
import { DoneButton, Sheet } from '../../widgets/Sheet.tsx';
import { useApp, usePreferences } from '../context.ts';
import type { DialogProps } from './dialog.tsx';
import css from './SettingsDialog.module.css';

export function AccessibilityDialog({ close }: DialogProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Sheet heading={t('access.heading')}>
      <div className={css.rows}>
        <TextRow />
        <ContrastRow />
        <MotionRow />
        <UntimedRow />
        <Row label={t('access.clicks.label')} note={t('access.clicks.note')} />
      </div>
      <DoneButton onPress={close} />
    </Sheet>
  );
}

function TextRow(): ReactNode {
  const { t } = useTranslation();
  const { changePreferences } = useApp();
  return (
    <ToggleRow
      label={t('access.text.label')}
      note={t('access.text.note')}
      isOn={usePreferences().hasLargeText}
      onChange={(hasLargeText) => changePreferences({ hasLargeText })}
    />
  );
}

function ContrastRow(): ReactNode {
  const { t } = useTranslation();
  const { appearance, system, changePreferences } = useApp();
  const { hasHighContrast } = useStore(appearance);
  const isSystems = useStore(system).wantsMoreContrast;
  return (
    <ToggleRow
      label={t('access.contrast.label')}
      note={t(isSystems ? 'access.contrast.bySystem' : 'access.contrast.note')}
      isOn={hasHighContrast}
      isDisabled={isSystems}
      onChange={(isOn) => changePreferences({ hasHighContrast: isOn })}
    />
  );
}

function MotionRow(): ReactNode {
  const { t } = useTranslation();
  const { appearance, changePreferences } = useApp();
  const { motion } = usePreferences();
  const isReduced = useStore(appearance).isMotionReduced;
  return (
    <ChoiceRow
      label={t('access.motion.label')}
      note={t(isReduced ? 'access.motion.reducedNote' : 'access.motion.fullNote')}
      options={MOTION_CHOICES}
      nameOf={(option) => t(`access.motion.${option}`)}
      value={motion}
      onChange={(motion) => changePreferences({ motion })}
    />
  );
}

function UntimedRow(): ReactNode {
  const { t } = useTranslation();
  const { view, changePreferences } = useApp();
  const { isUntimed } = usePreferences();
  // A match keeps the rules that it began with, or its log would not rebuild it.
  const keepsClock = useStore(view).hasClock && isUntimed;
  return (
    <ToggleRow
      label={t('access.untimed.label')}
      note={t(keepsClock ? 'access.untimed.nextMatch' : 'access.untimed.note')}
      isOn={isUntimed}
      onChange={(isOn) => changePreferences({ isUntimed: isOn })}
    />
  );
}
