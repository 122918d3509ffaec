import { Gamepad2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Seat } from '../../../engine/match/match.ts';
import { LONGEST_HEAD_START_SECONDS, MOST_STARS } from '../../../engine/match/settings.ts';
import { useApp, useDevices } from '../../app/context.ts';
import { SPEEDS } from '../../app/devices/devices.ts';
import { isPerson, type Participant } from '../../seats/participant.ts';
import type { Rect } from '../../table/layout/geometry.ts';
import { Button } from '../../widgets/Button.tsx';
import { Stepper, Toggle } from '../../widgets/fields.tsx';
import { range } from '../../widgets/range.ts';
import { placedAt } from '../../widgets/styles.ts';
import css from './Lobby.module.css';
import type { LobbyActivity } from './LobbyActivity.tsx';

const HEAD_STARTS = [0, 2, 4, 6, 10, LONGEST_HEAD_START_SECONDS];

interface SeatOptionsProps {
  readonly lobby: LobbyActivity;
  readonly seat: Seat;
  readonly player: Participant;
  readonly rect: Rect;
}

/** A seat's mouse and handicap. It lies on that seat's mat, so all five can be open at once. */
export function SeatOptions({ lobby, seat, player, rect }: SeatOptionsProps): ReactNode {
  const { t } = useTranslation();
  const mouse = useDevices(({ mice }) =>
    mice.find((one) => one.device === player.controller.device),
  );
  const { devices, input } = useApp();
  const { padLayouts } = input.buttons;
  const { device } = player.controller;
  const { mode, isEven } = useStore(lobby.party.choices);
  const hasHandicaps = !lobby.rules.heat;
  const hasStars = hasHandicaps && mode === 'race';
  const hasHeadStart = hasHandicaps && !isEven && mode !== 'dinner';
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
            onChange={(speed) => devices.changeFeel(mouse.device, { speed })}
          />
        </li>
      )}
      {mouse &&
        toggle(t('options.leftHanded'), mouse.isLeftHanded, (isLeftHanded) =>
          devices.changeFeel(mouse.device, { isLeftHanded }),
        )}
      {device && padLayouts.isUnmapped(device) && (
        <li>
          {t('pad.layout')}
          <Button
            icon={Gamepad2}
            label={t('pad.askAgain')}
            onPress={() => padLayouts.ask(device)}
          />
        </li>
      )}
      {hasStars && (
        <li>
          {t('options.stars.label')}
          <Stepper
            what={t('options.stars.what')}
            steps={range(1, MOST_STARS)}
            value={player.stars}
            onChange={(stars) => lobby.change(seat, { stars })}
          />
        </li>
      )}
      {hasHeadStart && (
        <li>
          {t('options.headStart.label')}
          <Stepper
            what={t('options.headStart.what')}
            steps={HEAD_STARTS}
            value={player.headStartSeconds}
            text={t('setup.seconds', { count: player.headStartSeconds })}
            onChange={(headStartSeconds) => lobby.change(seat, { headStartSeconds })}
          />
        </li>
      )}
      {hasHandicaps &&
        isPerson(player) &&
        toggle(t('options.marks'), player.hasMarks, (hasMarks) => lobby.change(seat, { hasMarks }))}
    </ul>
  );
}
