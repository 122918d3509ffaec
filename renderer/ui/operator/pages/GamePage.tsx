import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { KioskMode, MatchLength } from '../../../platform/kiosk.ts';
import { useKiosk } from '../../../store/kiosk/kiosk.ts';
import { ROUNDS_BY_LENGTH, STARS_BY_LENGTH } from '../../../store/kiosk/modes.ts';
import { changeSettings } from '../../../store/kiosk/operator.ts';
import { Row } from '../../setup/Row.tsx';
import { Choice } from '../../widgets/Choice.tsx';
import { Stepper } from '../../widgets/Stepper.tsx';
import { Toggle } from '../../widgets/Toggle.tsx';

const MODES: readonly KioskMode[] = ['race', 'family', 'solo'];
const LENGTHS: readonly MatchLength[] = ['short', 'medium', 'long'];
const IDLE_SECONDS = [15, 30, 45, 60, 90, 120, 180, 300, 600];

export function GamePage(): ReactNode {
  const { t } = useTranslation();
  const { modes, matchLength, idleSeconds } = useKiosk((kiosk) => kiosk.settings);
  const without = (mode: KioskMode): KioskMode[] => modes.filter((other) => other !== mode);
  const nameOf = (mode: KioskMode): string => t(`operator.game.modes.${mode}`);
  return (
    <>
      {MODES.map((mode) => (
        <Row key={mode} label={nameOf(mode)} note={t(`operator.game.modeNotes.${mode}`)}>
          <Toggle
            label={nameOf(mode)}
            isOn={modes.includes(mode)}
            isDisabled={without(mode).length === 0}
            onChange={(isOn) =>
              changeSettings({ modes: isOn ? [...without(mode), mode] : without(mode) })
            }
          />
        </Row>
      ))}
      <Row label={t('operator.game.usual')} note={t('operator.game.usualNote')}>
        <Choice
          label={t('operator.game.usual')}
          options={MODES.filter((mode) => modes.includes(mode))}
          nameOf={nameOf}
          value={modes[0]}
          onChange={(mode) => changeSettings({ modes: [mode, ...without(mode)] })}
        />
      </Row>
      <Row
        label={t('operator.game.length')}
        note={t('operator.game.lengthNote', {
          stars: STARS_BY_LENGTH[matchLength],
          rounds: ROUNDS_BY_LENGTH[matchLength],
        })}
      >
        <Choice
          label={t('operator.game.length')}
          options={LENGTHS}
          nameOf={(length) => t(`operator.game.lengths.${length}`)}
          value={matchLength}
          onChange={(matchLength) => changeSettings({ matchLength })}
        />
      </Row>
      <Row label={t('operator.game.idle')} note={t('operator.game.idleNote')}>
        <Stepper
          what={t('operator.game.idleWhat')}
          steps={IDLE_SECONDS}
          value={idleSeconds}
          text={
            idleSeconds % 60 === 0
              ? t('operator.game.minutes', { count: idleSeconds / 60 })
              : t('setup.seconds', { count: idleSeconds })
          }
          onChange={(idleSeconds) => changeSettings({ idleSeconds })}
        />
      </Row>
    </>
  );
}
