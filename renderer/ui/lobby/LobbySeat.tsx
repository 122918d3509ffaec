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
import plate from '../../../assets/icons/plate.svg';
import { LONGEST_NAME } from '../../../engine/formats/preferences.ts';
import type { Seat } from '../../../engine/match/match.ts';
import { type DeviceKind, kindOf } from '../../input/device.ts';
import type { SeatLayout } from '../../layout/seat.ts';
import { isSeatable } from '../../store/devices.ts';
import { seatOf } from '../../store/guests.ts';
import {
  addBot,
  changeGuest,
  type LobbyGuest,
  leaveSeat,
  sitDown,
  useLobby,
  warmUpHands,
} from '../../store/lobby.ts';
import { givenName, ownName } from '../names.ts';
import { ButtonColumn } from '../seat/SeatButtons.tsx';
import { placedAt, seatStyle } from '../styles.ts';
import { Button } from '../widgets/Button.tsx';
import { Reserved } from '../widgets/control.tsx';
import { TextInput } from '../widgets/TextInput.tsx';
import css from './Lobby.module.css';
import { SeatOptions } from './SeatOptions.tsx';

const DEVICE_ICONS: Readonly<Record<DeviceKind, LucideIcon>> = {
  mouse: Mouse,
  systemMouse: Mouse,
  touch: Pointer,
  keyboard: Keyboard,
  pad: Gamepad2,
};

interface LobbySeatProps {
  readonly seat: Seat;
  readonly layout: SeatLayout;
}

export function LobbySeat({ seat, layout }: LobbySeatProps): ReactNode {
  const { t } = useTranslation();
  const guest = useLobby((lobby) => lobby.seats[seat]);
  const name = guest ? ownName(t, guest) : t('setup.seat', { number: seat + 1 });
  return (
    <section aria-label={name} data-shape={layout.shape} style={seatStyle(layout, seat)}>
      {guest ? (
        <TakenSeat seat={seat} layout={layout} guest={guest} />
      ) : (
        <EmptySeat seat={seat} layout={layout} />
      )}
    </section>
  );
}

function EmptySeat({ seat, layout }: LobbySeatProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <header className={css.emptyHeader} style={placedAt(layout.header)}>
        <h2>{t('setup.seat', { number: seat + 1 })}</h2>
      </header>
      <div className={css.emptyMat} style={placedAt(layout.mat.rect)}>
        <Reserved
          to={(device) => isSeatable(device) && seatOf(useLobby.getState().seats, device) === null}
        >
          <Button tone="bare" isMain onPress={({ device }) => sitDown(device, seat)}>
            <img src={plate} alt="" />
            {t('lobby.sit')}
          </Button>
        </Reserved>
      </div>
      <div style={placedAt(layout.controls)}>
        <ButtonColumn>
          <Button icon={Bot} onPress={() => addBot(seat)}>
            {t('lobby.addBot')}
          </Button>
        </ButtonColumn>
      </div>
    </>
  );
}

function TakenSeat({ seat, layout, guest }: LobbySeatProps & { guest: LobbyGuest }): ReactNode {
  const { t } = useTranslation();
  const [showsOptions, setShowsOptions] = useState(false);
  const { device, isReady } = guest;
  const Icon = device ? DEVICE_ICONS[kindOf(device)] : Bot;
  const ready = (
    <Button
      tone={isReady ? 'green' : 'gold'}
      icon={isReady ? Check : undefined}
      onPress={() => changeGuest(seat, { isReady: !isReady })}
    >
      {t(isReady ? 'lobby.isReady' : 'lobby.ready')}
    </Button>
  );

  return (
    <Reserved to={device}>
      <header className={css.header} style={placedAt(layout.header)}>
        <TextInput
          label={t('setup.name', { number: seat + 1 })}
          placeholder={givenName(t, guest)}
          maxLength={LONGEST_NAME}
          value={guest.name}
          onChange={(name) => changeGuest(seat, { name })}
        />
        <Icon size="1.3em" aria-label={t(`devices.${device ? kindOf(device) : 'bot'}`)} />
      </header>
      {showsOptions && <SeatOptions seat={seat} guest={guest} rect={layout.mat.rect} />}
      <div style={placedAt(layout.controls)}>
        <ButtonColumn main={device && ready}>
          <Button
            icon={showsOptions ? Check : Settings2}
            onPress={() => setShowsOptions(!showsOptions)}
          >
            {t(showsOptions ? 'lobby.done' : 'lobby.options')}
          </Button>
          {device && (
            <Button icon={Expand} onPress={() => warmUpHands[seat].reset()}>
              {t('seat.flatten')}
            </Button>
          )}
          <Button tone="quiet" icon={DoorOpen} onPress={() => leaveSeat(seat)}>
            {t(device ? 'lobby.leave' : 'lobby.removeBot')}
          </Button>
        </ButtonColumn>
      </div>
    </Reserved>
  );
}
