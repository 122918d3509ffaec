import {
  Bot,
  Check,
  DoorOpen,
  Expand,
  Gamepad2,
  Keyboard,
  type LucideIcon,
  Mouse,
  Pointer,
  Settings2,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import plate from '../../../assets/icons/plate.svg';
import { LONGEST_NAME } from '../../../engine/formats/preferences.ts';
import type { Seat } from '../../../engine/match/match.ts';
import {
  LONGEST_HEAD_START_SECONDS,
  MOST_SEATS,
  MOST_STARS,
} from '../../../engine/match/settings.ts';
import { useApp, useDevices } from '../../app/context.ts';
import { SPEEDS } from '../../app/devices/devices.ts';
import { ConfirmDialog } from '../../app/dialogs/ConfirmDialog.tsx';
import type { DialogProps } from '../../app/dialogs/dialog.tsx';
import { type DeviceKind, kindOf } from '../../input/device.ts';
import { isPerson, type Participant, seatOf } from '../../seats/participant.ts';
import type { Rect } from '../../table/layout/geometry.ts';
import type { SeatLayout } from '../../table/layout/seat.ts';
import { Button } from '../../widgets/Button.tsx';
import { TargetContext } from '../../widgets/control.tsx';
import { Stepper, TextInput, Toggle } from '../../widgets/fields.tsx';
import { givenName, ownName } from '../../widgets/names.tsx';
import { range } from '../../widgets/range.ts';
import { placedAt, seatStyle } from '../../widgets/styles.ts';
import { BackButton, Board } from '../../widgets/table/Board.tsx';
import { ButtonColumn } from '../../widgets/table/Seat.tsx';
import css from './Lobby.module.css';
import type { LobbyActivity, LobbyPlayer } from './LobbyActivity.tsx';

export function LobbyScreen({ lobby }: { lobby: LobbyActivity }): ReactNode {
  const { t } = useTranslation();
  const { layout } = useStore(lobby.view);
  const { note, buttons } = lobby.rules;
  return (
    <>
      <Board
        layout={layout.board}
        heading={t('lobby.heading')}
        prompt={t(`lobby.prompts.${usePrompt(lobby)}`)}
        corner={<BackButton onPress={({ device }) => lobby.leave(device)} />}
        counter={<div className={css.menu}>{buttons}</div>}
      >
        <div className={css.note}>{note}</div>
      </Board>
      {range(0, MOST_SEATS - 1).map((seat) => (
        <LobbySeat key={seat} lobby={lobby} seat={seat} layout={layout.seats[seat]} />
      ))}
    </>
  );
}

export function LeaveDialog(props: DialogProps & { onYes: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <ConfirmDialog
      {...props}
      heading={t('lobby.confirm.heading')}
      note={t('lobby.confirm.note')}
      yes={t('lobby.leave')}
      no={t('pause.confirm.stay')}
      icon={DoorOpen}
    />
  );
}

function usePrompt(lobby: LobbyActivity): 'full' | 'starting' | 'freed' | 'sit' | 'ready' {
  const seats = useStore(lobby.seats);
  const isTurningAway = useStore(lobby.isTurningAway);
  const isPointerFree = useDevices(
    ({ miceProblem, holdsPointer }) => !miceProblem && !holdsPointer,
  );
  if (isTurningAway) return 'full';
  if (lobby.areAllReady) return 'starting';
  if (isPointerFree) return 'freed';
  return seats.some((player) => player && isPerson(player)) ? 'ready' : 'sit';
}

const DEVICE_ICONS: Readonly<Record<DeviceKind, LucideIcon>> = {
  mouse: Mouse,
  systemMouse: Mouse,
  touch: Pointer,
  keyboard: Keyboard,
  pad: Gamepad2,
};

interface LobbySeatProps {
  readonly lobby: LobbyActivity;
  readonly seat: Seat;
  readonly layout: SeatLayout;
}

function LobbySeat({ lobby, seat, layout }: LobbySeatProps): ReactNode {
  const { t } = useTranslation();
  const player = useStore(lobby.seats, (seats) => seats[seat]);
  const name = player ? ownName(t, player) : t('setup.seat', { number: seat + 1 });
  return (
    <section aria-label={name} data-shape={layout.shape} style={seatStyle(layout, seat)}>
      {player ? (
        <TakenSeat lobby={lobby} seat={seat} layout={layout} player={player} />
      ) : (
        <EmptySeat lobby={lobby} seat={seat} layout={layout} />
      )}
    </section>
  );
}

function EmptySeat({ lobby, seat, layout }: LobbySeatProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <header className={css.emptyHeader} style={placedAt(layout.header)}>
        <h2>{t('setup.seat', { number: seat + 1 })}</h2>
      </header>
      <div className={css.emptyMat} style={placedAt(layout.mat.rect)}>
        <TargetContext value={{ type: 'takeSeat', seat }}>
          <Button tone="bare" isMain onPress={({ device }) => lobby.sitDown(device, seat)}>
            <img src={plate} alt="" />
            {t('lobby.sit')}
          </Button>
        </TargetContext>
      </div>
      <div style={placedAt(layout.controls)}>
        <ButtonColumn>
          <Button icon={Bot} onPress={() => lobby.giveToBot(seat)}>
            {t('lobby.addBot')}
          </Button>
        </ButtonColumn>
      </div>
    </>
  );
}

function TakenSeat(props: LobbySeatProps & { player: LobbyPlayer }): ReactNode {
  const { lobby, seat, layout, player } = props;
  const { t } = useTranslation();
  const [showsOptions, setShowsOptions] = useState(false);
  const { isReady } = player;
  const device = isPerson(player) ? player.controller.device : null;
  const keyboardSeat = useStore(lobby.seats, (seats) => seatOf(seats, 'keyboard'));
  const Icon = device ? DEVICE_ICONS[kindOf(device)] : Bot;
  const ready = (
    <Button
      tone={isReady ? 'green' : 'gold'}
      icon={isReady ? Check : undefined}
      onPress={() => lobby.change(seat, { isReady: !isReady })}
    >
      {t(isReady ? 'lobby.isReady' : 'lobby.ready')}
    </Button>
  );

  return (
    <TargetContext value={{ type: 'controls', seat }}>
      <header className={css.header} style={placedAt(layout.header)}>
        <TextInput
          label={t('setup.name', { number: seat + 1 })}
          placeholder={givenName(t, player)}
          maxLength={LONGEST_NAME}
          value={player.name}
          // The keys of somebody who folds with them must not end up in another's name.
          isDisabled={keyboardSeat !== null && keyboardSeat !== seat}
          onChange={(name) => lobby.change(seat, { name })}
        />
        <Icon size="1.3em" aria-label={t(`devices.${device ? kindOf(device) : 'bot'}`)} />
      </header>
      {showsOptions && (
        <SeatOptions lobby={lobby} seat={seat} player={player} rect={layout.mat.rect} />
      )}
      <div style={placedAt(layout.controls)}>
        <ButtonColumn main={device && ready}>
          <Button
            icon={showsOptions ? Check : Settings2}
            onPress={() => setShowsOptions(!showsOptions)}
          >
            {t(showsOptions ? 'lobby.done' : 'lobby.options')}
          </Button>
          {device && (
            <Button icon={Expand} onPress={() => lobby.cloths[seat].reset()}>
              {t('seat.flatten')}
            </Button>
          )}
          <Button tone="quiet" icon={DoorOpen} onPress={() => lobby.leaveSeat(seat)}>
            {t(device ? 'lobby.leave' : 'lobby.removeBot')}
          </Button>
        </ButtonColumn>
      </div>
    </TargetContext>
  );
}

const HEAD_STARTS = [0, 2, 4, 6, 10, LONGEST_HEAD_START_SECONDS];

interface SeatOptionsProps {
  readonly lobby: LobbyActivity;
  readonly seat: Seat;
  readonly player: Participant;
  readonly rect: Rect;
}

/** A seat's mouse and handicap. It lies on that seat's mat, so all five can be open at once. */
function SeatOptions({ lobby, seat, player, rect }: SeatOptionsProps): ReactNode {
  const { t } = useTranslation();
  const mouse = useDevices(({ mice }) =>
    mice.find((one) => one.device === player.controller.device),
  );
  const { devices, input } = useApp();
  const { padLayouts } = input.buttons;
  const { device } = player.controller;
  const hasStars = useStore(lobby.rules.playsForStars);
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
      {isPerson(player) &&
        toggle(t('options.marks'), player.hasMarks, (hasMarks) => lobby.change(seat, { hasMarks }))}
    </ul>
  );
}
