import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { KioskLayout, KioskMode, MatchLength } from '../../../platform/shell.ts';
import { Button } from '../../../widgets/Button.tsx';
import { ChoiceRow, Row, Stepper, ToggleRow } from '../../../widgets/fields.tsx';
import { Volume } from '../../../widgets/Volume.tsx';
import { FaultList } from '../../Faults.tsx';
import { ROUNDS_BY_LENGTH, STARS_BY_LENGTH } from '../../modes.ts';
import { useKiosk, useOperator } from '../hooks.ts';
import panel from '../Panel.module.css';
import { usePages } from '../Panel.tsx';
import { ChangePinDialog } from '../pin/pinDialogs.tsx';
import css from './pages.module.css';

const MODES: readonly KioskMode[] = ['race', 'family', 'dinner', 'solo'];
const LENGTHS: readonly MatchLength[] = ['short', 'medium', 'long'];
const IDLE_SECONDS = [15, 30, 45, 60, 90, 120, 180, 300, 600];

export function GamePage(): ReactNode {
  const { t } = useTranslation();
  const { changeSettings } = useOperator();
  const { modes, matchLength, idleSeconds } = useKiosk().settings;
  const without = (mode: KioskMode): KioskMode[] => modes.filter((other) => other !== mode);
  const nameOf = (mode: KioskMode): string => t(`operator.game.modes.${mode}`);
  return (
    <>
      {MODES.map((mode) => (
        <ToggleRow
          key={mode}
          label={nameOf(mode)}
          note={t(`operator.game.modeNotes.${mode}`)}
          isOn={modes.includes(mode)}
          isDisabled={without(mode).length === 0}
          onChange={(isOn) =>
            changeSettings({ modes: isOn ? [...without(mode), mode] : without(mode) })
          }
        />
      ))}
      <ChoiceRow
        label={t('operator.game.usual')}
        note={t('operator.game.usualNote')}
        options={MODES.filter((mode) => modes.includes(mode))}
        nameOf={nameOf}
        value={modes[0]}
        onChange={(mode) => changeSettings({ modes: [mode, ...without(mode)] })}
      />
      <ChoiceRow
        label={t('operator.game.length')}
        note={t('operator.game.lengthNote', {
          stars: STARS_BY_LENGTH[matchLength],
          rounds: ROUNDS_BY_LENGTH[matchLength],
        })}
        options={LENGTHS}
        nameOf={(length) => t(`operator.game.lengths.${length}`)}
        value={matchLength}
        onChange={(matchLength) => changeSettings({ matchLength })}
      />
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

const LAYOUTS: readonly KioskLayout[] = ['upright', 'flat'];

export function ScreenPage(): ReactNode {
  const { t } = useTranslation();
  const operator = useOperator();
  const { changeSettings } = operator;
  const { volume, layout, startsAtLogin, allowsPhones } = useKiosk().settings;
  return (
    <>
      <Row label={t('operator.screen.volume')} note={t('operator.screen.volumeNote')}>
        <Volume
          what={t('operator.screen.volumeWhat')}
          value={volume}
          isMuted={false}
          onChange={(volume) => changeSettings({ volume })}
        />
      </Row>
      <ChoiceRow
        label={t('operator.screen.layout')}
        note={t(`operator.screen.layoutNotes.${layout}`)}
        options={LAYOUTS}
        nameOf={(option) => t(`operator.screen.layouts.${option}`)}
        value={layout}
        onChange={(layout) => changeSettings({ layout })}
      />
      <ToggleRow
        label={t('operator.screen.login')}
        note={t('operator.screen.loginNote')}
        isOn={startsAtLogin}
        onChange={(startsAtLogin) => changeSettings({ startsAtLogin })}
      />
      <ToggleRow
        label={t('operator.screen.phones')}
        note={t('operator.screen.phonesNote')}
        isOn={allowsPhones}
        onChange={(allowsPhones) => changeSettings({ allowsPhones })}
      />
      <Row label={t('operator.screen.pin')} note={t('operator.screen.pinNote')}>
        <Button icon={KeyRound} onPress={() => operator.startTask(ChangePinDialog)}>
          {t('operator.screen.changePin')}
        </Button>
      </Row>
    </>
  );
}

const FAULTS_A_PAGE = 4;

export function FilePage(): ReactNode {
  const { t } = useTranslation();
  const settingsFile = useKiosk().settingsFile;
  const faults = useStore(useOperator().data.faults);
  const { shown, pager } = usePages(faults, FAULTS_A_PAGE);
  return (
    <>
      <header className={css.heading}>
        <h3>{t('operator.file.heading')}</h3>
      </header>
      <p className={panel.note}>{t('operator.file.note')}</p>
      <p className={css.path}>
        <bdi>{settingsFile}</bdi>
      </p>
      <header className={css.heading}>
        <h3>
          {faults.length === 0
            ? t('operator.file.fine')
            : t('operator.file.faults', { count: faults.length })}
        </h3>
        {pager}
      </header>
      {faults.length > 0 && <FaultList faults={shown} />}
    </>
  );
}
