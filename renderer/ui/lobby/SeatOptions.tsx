import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../../engine/match/match.ts';
import {
  isFamily,
  LONGEST_HEAD_START_SECONDS,
  MOST_STARS,
} from '../../../engine/match/settings.ts';
import type { Rect } from '../../layout/geometry.ts';
import { launch } from '../../platform/launch.ts';
import { changeFeel, SPEEDS, useDevices } from '../../store/devices.ts';
import type { Guest } from '../../store/guests.ts';
import { useChoices } from '../../store/kiosk/visit.ts';
import { changeGuest } from '../../store/lobby.ts';
import { usePreferences } from '../../store/preferences.ts';
import { range } from '../range.ts';
import { placedAt } from '../styles.ts';
import { Stepper } from '../widgets/Stepper.tsx';
import { Toggle } from '../widgets/Toggle.tsx';
import css from './Lobby.module.css';

const HEAD_STARTS = [0, 2, 4, 6, 10, LONGEST_HEAD_START_SECONDS];

/** A seat's mouse and handicap. It lies on that seat's mat, so all five can be open at once. */
export function SeatOptions({
  seat,
  guest,
  rect,
}: {
  seat: Seat;
  guest: Guest;
  rect: Rect;
}): ReactNode {
  const { t } = useTranslation();
  const mouse = useDevices(({ mice }) => mice.find(({ device }) => device === guest.device));
  const isSetUpForStars = usePreferences(
    ({ preferences }) => !isFamily(preferences.setup.variants),
  );
  const isRace = useChoices(({ mode }) => mode === 'race');
  const hasStars = launch.isKiosk ? isRace : isSetUpForStars;
  const toggle = (label: string, isOn: boolean, onChange: (isOn: boolean) => void): ReactNode => (
    <li>
      {label} <Toggle label={label} isOn={isOn} onChange={onChange} />
    </li>
  );

  return (
    <ul className={css.options} style={placedAt(rect)}>
      {mouse && (
        <li>
          {t('options.speed.label')}
          <Stepper
            what={t('options.speed.what')}
            steps={SPEEDS}
            value={mouse.speed}
            text={t('options.speed.times', { speed: mouse.speed })}
            onChange={(speed) => changeFeel(mouse.device, { speed })}
          />
        </li>
      )}
      {mouse &&
        toggle(t('options.leftHanded'), mouse.isLeftHanded, (isLeftHanded) =>
          changeFeel(mouse.device, { isLeftHanded }),
        )}
      {hasStars && (
        <li>
          {t('options.stars.label')}
          <Stepper
            what={t('options.stars.what')}
            steps={range(1, MOST_STARS)}
            value={guest.stars}
            onChange={(stars) => changeGuest(seat, { stars })}
          />
        </li>
      )}
      <li>
        {t('options.headStart.label')}
        <Stepper
          what={t('options.headStart.what')}
          steps={HEAD_STARTS}
          value={guest.headStartSeconds}
          text={t('setup.seconds', { count: guest.headStartSeconds })}
          onChange={(headStartSeconds) => changeGuest(seat, { headStartSeconds })}
        />
      </li>
      {guest.kind === 'person' &&
        toggle(t('options.marks'), guest.hasMarks, (hasMarks) => changeGuest(seat, { hasMarks }))}
    </ul>
  );
}
