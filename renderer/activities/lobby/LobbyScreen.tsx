import {
  Bot,
  Check,
  DoorOpen,
  Expand,
  Gamepad2,
  Keyboard,
  type LucideIcon,
  Mouse,
  Pencil,
  Pointer,
  Settings2,
  Smartphone,
  UserPlus,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import plate from '../../../assets/icons/plate.svg';
import { LONGEST_NAME } from '../../../engine/formats/preferences.ts';
import type { Seat } from '../../../engine/match/match.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { looksAlike, looksBlank } from '../../../engine/practice/names.ts';
import { useApp, useDevices } from '../../app/context.ts';
import { ConfirmDialog } from '../../app/dialogs/ConfirmDialog.tsx';
import type { DialogProps } from '../../app/dialogs/dialog.tsx';
import { DialogActivity, useDialogOpener } from '../../app/dialogs/dialog.tsx';
import { PlayerNameDialog } from '../../app/dialogs/PlayerNameDialog.tsx';
import { PhonesButton } from '../../app/phones/PhonesButton.tsx';
import type { Press } from '../../input/controls.ts';
import { type DeviceKind, isPhone, kindOf } from '../../input/device.ts';
import { isPerson, type Participant, seatOf } from '../../seats/participant.ts';
import type { Rect } from '../../table/layout/geometry.ts';
import type { SeatLayout } from '../../table/layout/seat.ts';
import { Button } from '../../widgets/Button.tsx';
import { TargetContext } from '../../widgets/control.tsx';
import { TextInput } from '../../widgets/fields.tsx';
import { givenName, ownName } from '../../widgets/names.tsx';
import { range } from '../../widgets/range.ts';
import { placedAt, seatStyle } from '../../widgets/styles.ts';
import { BackButton, Board } from '../../widgets/table/Board.tsx';
import matCss from '../../widgets/table/MatOverlay.module.css';
import { ButtonColumn } from '../../widgets/table/Seat.tsx';
import css from './Lobby.module.css';
import type { LobbyActivity, LobbyRules } from './LobbyActivity.tsx';
import type { LobbyPlayer } from './party.ts';
import { SeatOptions } from './SeatOptions.tsx';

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
        counter={
          <div className={css.menu}>
            <QueueButton lobby={lobby} />
            <PhonesButton />
            {buttons}
          </div>
        }
      >
        <div className={css.note}>{note}</div>
      </Board>
      {range(0, MOST_SEATS - 1).map((seat) => (
        <LobbySeat key={seat} lobby={lobby} seat={seat} layout={layout.seats[seat]} />
      ))}
    </>
  );
}

export function LeaveDialog({
  leaving,
  ...props
}: DialogProps & { onYes: () => void; leaving: LobbyRules['leaving'] }): ReactNode {
  const { t } = useTranslation();
  return (
    <ConfirmDialog
      {...props}
      heading={t('lobby.confirm.heading')}
      note={t(leaving === 'losesSeats' ? 'lobby.confirm.note' : 'lobby.confirm.kept')}
      yes={t('lobby.leave')}
      no={t('pause.confirm.stay')}
      icon={DoorOpen}
    />
  );
}

function usePrompt(
  lobby: LobbyActivity,
): 'full' | 'starting' | 'freed' | 'findName' | 'sit' | 'ready' {
  const seats = useStore(lobby.seats);
  const isTurningAway = useStore(lobby.isTurningAway);
  const isAnyKept = useStore(lobby.party.kept, (kept) => kept.some(Boolean));
  const isPointerFree = useDevices(
    ({ miceProblem, holdsPointer }) => !miceProblem && !holdsPointer,
  );
  if (isTurningAway) return 'full';
  if (lobby.areAllReady) return 'starting';
  if (isPointerFree) return 'freed';
  if (isAnyKept && lobby.rules.heat) return 'findName';
  return seats.some((player) => player && isPerson(player)) ? 'ready' : 'sit';
}

/**
 * For fingers and the keyboard, which no press puts in the queue, and for anybody who wants a name
 * there.
 */
function QueueButton({ lobby }: { lobby: LobbyActivity }): ReactNode {
  const { t } = useTranslation();
  const { stack } = useApp();
  const isFull = useStore(lobby.seats, (seats) =>
    seats.every((player) => player && isPerson(player)),
  );
  const join = ({ device }: Press): void => {
    const onName = (name: string): string | undefined => {
      if (looksBlank(name)) return t('profiles.blank');
      lobby.joinQueue(device, name);
      return undefined;
    };
    const render = (dialog: DialogProps): ReactNode => (
      <PlayerNameDialog
        {...dialog}
        heading={t('lobby.queue.join')}
        mostLetters={LONGEST_NAME}
        onName={onName}
      />
    );
    stack.open(new DialogActivity(stack, render, device));
  };
  if (!isFull || lobby.rules.heat) return null;
  return (
    <TargetContext value={{ type: 'takeSeat', seat: 0 }}>
      <Button icon={UserPlus} label={t('lobby.queue.join')} onPress={join} />
    </TargetContext>
  );
}

const DEVICE_ICONS: Readonly<Record<DeviceKind, LucideIcon>> = {
  mouse: Mouse,
  systemMouse: Mouse,
  touch: Pointer,
  keyboard: Keyboard,
  pad: Gamepad2,
  phone: Smartphone,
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
  const kept = useStore(lobby.party.kept, (seats) => seats[seat]);
  const miceProblem = useDevices((devices) => devices.miceProblem);
  const isLastEmpty = useStore(lobby.seats, (seats) => seats.lastIndexOf(null) === seat);
  const { heat } = lobby.rules;
  if (heat && !kept) return null;
  return (
    <>
      <header className={css.emptyHeader} style={placedAt(layout.header)}>
        <h2>
          <bdi>{kept?.name || t('setup.seat', { number: seat + 1 })}</bdi>
        </h2>
      </header>
      <div className={css.emptyMat} style={placedAt(layout.mat.rect)}>
        <TargetContext value={{ type: 'takeSeat', seat }}>
          <Button tone="bare" isMain onPress={({ device }) => lobby.sitDown(device, seat)}>
            <img src={plate} alt="" />
            {t('lobby.sit')} {kept?.name && <bdi>{kept.name}</bdi>}
          </Button>
        </TargetContext>
        {miceProblem && isLastEmpty && (
          <p role="alert" className={css.trouble}>
            {t(`mice.troubles.${miceProblem}`)}
          </p>
        )}
      </div>
      <div style={placedAt(layout.controls)}>
        <ButtonColumn>
          {!heat && (
            <Button icon={Bot} onPress={() => lobby.giveToBot(seat)}>
              {t('lobby.addBot')}
            </Button>
          )}
          {!heat && kept?.name && (
            <Button tone="quiet" icon={DoorOpen} onPress={() => lobby.leaveSeat(seat)}>
              {t('lobby.removeBot')}
            </Button>
          )}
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
  // A phone's name was typed there, and must not become a profile's here.
  const isNameFixed = lobby.rules.heat !== undefined || isPhone(player.controller.device);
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
          isDisabled={isNameFixed || (keyboardSeat !== null && keyboardSeat !== seat)}
          onChange={(name) => lobby.change(seat, { name, profileId: undefined })}
        />
        {device && !isNameFixed && <NameButton lobby={lobby} seat={seat} player={player} />}
        <Icon size="1.3em" aria-label={t(`devices.${device ? kindOf(device) : 'bot'}`)} />
      </header>
      {!showsOptions && <Handicaps lobby={lobby} player={player} rect={layout.mat.rect} />}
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

const NO_NAMES = createStore<readonly string[]>(() => []);

function NameButton({
  lobby,
  seat,
  player,
}: {
  lobby: LobbyActivity;
  seat: Seat;
  player: Participant;
}): ReactNode {
  const { t } = useTranslation();
  const known = useStore(lobby.rules.profileNames ?? NO_NAMES);
  const heading = t('setup.name', { number: seat + 1 });
  const onName = (name: string): string | undefined => {
    const isTaken = lobby.seats
      .getState()
      .some((other) => other && other.hem !== seat && name !== '' && looksAlike(other.name, name));
    if (isTaken) return t('tournament.faults.repeat', { name });
    lobby.change(seat, { name, profileId: undefined });
    return undefined;
  };
  const open = useDialogOpener()((dialog) => (
    <PlayerNameDialog
      {...dialog}
      heading={heading}
      name={player.name}
      placeholder={givenName(t, player)}
      mostLetters={LONGEST_NAME}
      known={known}
      onName={onName}
    />
  ));
  return <Button icon={Pencil} label={t('lobby.rename')} className={css.rename} onPress={open} />;
}

/** Whatever differs from the usual at a seat, so that all can see it. */
function Handicaps({
  lobby,
  player,
  rect,
}: {
  lobby: LobbyActivity;
  player: Participant;
  rect: Rect;
}): ReactNode {
  const { t } = useTranslation();
  const { mode, isEven } = useStore(lobby.party.choices);
  const { stars, headStartSeconds, hasMarks } = player;
  const words = [
    mode === 'race' && stars !== lobby.rules.stars && t('seat.stars', { count: stars }),
    mode !== 'dinner' &&
      !isEven &&
      headStartSeconds > 0 &&
      `${t('options.headStart.label')} ${t('setup.seconds', { count: headStartSeconds })}`,
    hasMarks && t('options.marks'),
  ].filter(Boolean);
  return (
    words.length > 0 && (
      <div className={matCss.mat} style={placedAt(rect)}>
        <p className={matCss.tip}>{words.join(' · ')}</p>
      </div>
    )
  );
}
