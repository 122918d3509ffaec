import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { MOTION_CHOICES } from '../../../engine/formats/preferences.ts';
import { ChoiceRow, Row, ToggleRow } from '../../widgets/fields.tsx';
import { DoneButton, Sheet } from '../../widgets/Sheet.tsx';
import { useApp, usePreferences } from '../context.ts';
import type { DialogProps } from './dialog.tsx';
import css from './SettingsDialog.module.css';

export function AccessibilityDialog({ close }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const { appearance, system, view, changePreferences } = useApp();
  const { motion, isUntimed } = usePreferences();
  const { hasLargeText, hasHighContrast, isMotionReduced } = useStore(appearance);
  const { wantsMoreContrast } = useStore(system);
  // A match keeps the rules that it began with, or its log would not rebuild it.
  const keepsClock = useStore(view).hasClock && isUntimed;
  return (
    <Sheet heading={t('access.heading')}>
      <div className={css.rows}>
        <ToggleRow
          label={t('access.text.label')}
          note={t('access.text.note')}
          isOn={hasLargeText}
          onChange={(isOn) => changePreferences({ hasLargeText: isOn })}
        />
        <ToggleRow
          label={t('access.contrast.label')}
          note={t(wantsMoreContrast ? 'access.contrast.bySystem' : 'access.contrast.note')}
          isOn={hasHighContrast}
          isDisabled={wantsMoreContrast}
          onChange={(isOn) => changePreferences({ hasHighContrast: isOn })}
        />
        <ChoiceRow
          label={t('access.motion.label')}
          note={t(isMotionReduced ? 'access.motion.reducedNote' : 'access.motion.fullNote')}
          options={MOTION_CHOICES}
          nameOf={(option) => t(`access.motion.${option}`)}
          value={motion}
          onChange={(motion) => changePreferences({ motion })}
        />
        <ToggleRow
          label={t('access.untimed.label')}
          note={t(keepsClock ? 'access.untimed.nextMatch' : 'access.untimed.note')}
          isOn={isUntimed}
          onChange={(isOn) => changePreferences({ isUntimed: isOn })}
        />
        <Row label={t('access.clicks.label')} note={t('access.clicks.note')} />
      </div>
      <DoneButton onPress={close} />
    </Sheet>
  );
}
