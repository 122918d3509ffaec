import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MOTION_CHOICES } from '../../../engine/formats/preferences.ts';
import { systemAsksFor } from '../../platform/wishes.ts';
import { useComfort } from '../../store/comfort.ts';
import { closeDialog, useGame } from '../../store/game.ts';
import { changePreferences, usePreferences } from '../../store/preferences.ts';
import css from '../dialogs/SettingsDialog.module.css';
import { Row } from '../setup/Row.tsx';
import { Button } from '../widgets/Button.tsx';
import { Choice } from '../widgets/Choice.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { Toggle } from '../widgets/Toggle.tsx';

export function ComfortDialog(): ReactNode {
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
      <Button tone="gold" onPress={closeDialog}>
        {t('settings.done')}
      </Button>
    </Sheet>
  );
}

function TextRow(): ReactNode {
  const { t } = useTranslation();
  return (
    <Row label={t('access.text.label')} note={t('access.text.note')}>
      <Toggle
        label={t('access.text.label')}
        isOn={useComfort((comfort) => comfort.hasLargeText)}
        onChange={(hasLargeText) => changePreferences({ hasLargeText })}
      />
    </Row>
  );
}

function ContrastRow(): ReactNode {
  const { t } = useTranslation();
  const { hasHighContrast } = useComfort();
  const isSystems = systemAsksFor('moreContrast');
  return (
    <Row
      label={t('access.contrast.label')}
      note={t(isSystems ? 'access.contrast.bySystem' : 'access.contrast.note')}
    >
      <Toggle
        label={t('access.contrast.label')}
        isOn={hasHighContrast}
        isDisabled={isSystems}
        onChange={(isOn) => changePreferences({ hasHighContrast: isOn })}
      />
    </Row>
  );
}

function MotionRow(): ReactNode {
  const { t } = useTranslation();
  const motion = usePreferences(({ preferences }) => preferences.motion);
  const isReduced = useComfort((comfort) => comfort.isMotionReduced);
  return (
    <Row
      label={t('access.motion.label')}
      note={t(isReduced ? 'access.motion.reducedNote' : 'access.motion.fullNote')}
    >
      <Choice
        label={t('access.motion.label')}
        options={MOTION_CHOICES}
        nameOf={(option) => t(`access.motion.${option}`)}
        value={motion}
        onChange={(motion) => changePreferences({ motion })}
      />
    </Row>
  );
}

function UntimedRow(): ReactNode {
  const { t } = useTranslation();
  const isUntimed = usePreferences(({ preferences }) => preferences.isUntimed);
  // A match keeps the rules that it began with, or its log would not rebuild it.
  const rules = useGame(({ table }) => table?.match.settings);
  const keepsClock = isUntimed && rules && (rules.lastCall || rules.timeLimitSeconds !== null);
  return (
    <Row
      label={t('access.untimed.label')}
      note={t(keepsClock ? 'access.untimed.nextMatch' : 'access.untimed.note')}
    >
      <Toggle
        label={t('access.untimed.label')}
        isOn={isUntimed}
        onChange={(isOn) => changePreferences({ isUntimed: isOn })}
      />
    </Row>
  );
}
