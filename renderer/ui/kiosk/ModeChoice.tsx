import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useKiosk } from '../../store/kiosk/kiosk.ts';
import { ROUNDS_BY_LENGTH } from '../../store/kiosk/modes.ts';
import { useChoices } from '../../store/kiosk/visit.ts';
import { Choice } from '../widgets/Choice.tsx';
import { Toggle } from '../widgets/Toggle.tsx';
import css from './ModeChoice.module.css';

/** All that a kiosk's visitors decide, in place of the lobby's rules. */
export function ModeChoice(): ReactNode {
  const { t } = useTranslation();
  const { modes, matchLength } = useKiosk((kiosk) => kiosk.settings);
  const { mode, isTricky } = useChoices();
  return (
    <>
      {modes.length > 1 ? (
        <div className={css.modes}>
          <Choice
            label={t('kiosk.mode')}
            options={modes}
            nameOf={(option) => t(`kiosk.modes.${option}.name`)}
            value={mode}
            onChange={(chosen) => useChoices.setState({ mode: chosen })}
          />
        </div>
      ) : (
        <h3>{t(`kiosk.modes.${mode}.name`)}</h3>
      )}
      <p className={css.about}>
        {t(`kiosk.modes.${mode}.about`, { rounds: ROUNDS_BY_LENGTH[matchLength] })}
      </p>
      <Toggle
        label={t('kiosk.tricky')}
        showsLabel
        isOn={isTricky}
        onChange={(isOn) => useChoices.setState({ isTricky: isOn })}
      />
    </>
  );
}
