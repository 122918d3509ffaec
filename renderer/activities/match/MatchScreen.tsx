import { Bot, Dices, Gamepad2, Mouse, Smartphone, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { type Seat, WHO_COOKED_MS } from '../../../engine/match/match.ts';
import { useApp } from '../../app/context.ts';
import { PhonesButton } from '../../app/phones/PhonesButton.tsx';
import { kindOf } from '../../input/device.ts';
import type { Timekeeper } from '../../platform/clock.ts';
import type { Absence } from '../../referee/liveMatch.ts';
import { BOT } from '../../seats/participant.ts';
import { Button } from '../../widgets/Button.tsx';
import { DishPicture } from '../../widgets/DishPicture.tsx';
import css from '../../widgets/dialogs.module.css';
import { nameOf, Swatch } from '../../widgets/names.tsx';
import { Sheet } from '../../widgets/Sheet.tsx';
import { CafeCard } from '../../widgets/table/CafeSign.tsx';
import { useSecondsUntil } from '../../widgets/useCountdown.ts';
import { MatchBoard } from './board/MatchBoard.tsx';
import type { MatchActivity } from './MatchActivity.tsx';
import type { Table } from './matchTable.ts';
import { Seats } from './seat/Seats.tsx';

export function MatchScreen({ activity }: { activity: MatchActivity }): ReactNode {
  const table = useStore(activity.table);
  const { layout } = useStore(activity.view);
  const { Result } = activity.options.venue;
  const { phase } = table.match;

  // The table is cleared for the ending, in which the camera leaves its place.
  if (phase.name === 'over')
    return (
      <>
        <div className={css.corner}>
          <CafeCard />
        </div>
        <Result activity={activity} table={table} result={phase.result} />
      </>
    );
  return (
    <>
      <MatchBoard table={table} layout={layout.board} check={activity.checkHold} />
      <Seats table={table} layouts={layout.seats} />
      <Question table={table} />
    </>
  );
}

/** What the match is waiting to be told, if anything. */
function Question({ table }: { table: Table }): ReactNode {
  const [absence] = table.absences;
  if (absence) return <UnpluggedDialog table={table} absence={absence} />;
  return table.match.phase.name === 'asking' && <WhoCookedDialog table={table} />;
}

function WhoCookedDialog({ table }: { table: Table }): ReactNode {
  const { t } = useTranslation();
  const { participants, isUntimed, timekeeper } = table;
  const answer = (seat: Seat | null): void => table.send({ type: 'nameStarter', seat });
  return (
    <Sheet
      heading={t('whoCooked.heading')}
      note={t('whoCooked.note')}
      crest={
        <div className={css.crest} aria-hidden>
          <DishPicture dish="fried-egg" />
        </div>
      }
    >
      <ul className={css.buttons}>
        {participants.map(({ hem }, seat) => (
          <li key={hem}>
            <Button className={css.cook} onPress={() => answer(seat)}>
              <Swatch hem={hem} />
              <bdi>{nameOf(t, participants, seat).name}</bdi>
            </Button>
          </li>
        ))}
      </ul>
      <Button tone="quiet" icon={Dices} onPress={() => answer(null)}>
        {t('whoCooked.lots')}
        {!isUntimed && <SecondsLeft timekeeper={timekeeper} until={WHO_COOKED_MS} />}
      </Button>
    </Sheet>
  );
}

const ICONS = { mouse: Mouse, pad: Gamepad2, phone: Smartphone };

function UnpluggedDialog({ table, absence }: { table: Table; absence: Absence }): ReactNode {
  const { t } = useTranslation();
  const { clock } = useApp();
  const { seat, until } = absence;
  const {
    controller: { device },
    hem,
  } = table.participants[seat];
  const kind =
    (['pad', 'phone'] as const).find((one) => device && kindOf(device) === one) ?? 'mouse';
  // Play goes on without a phone, which is waited for only after a restart.
  const words =
    until === null || kind === 'phone'
      ? (`cutOff.claim.${kind}` as const)
      : (`unplugged.${kind}` as const);
  const Icon = until === null ? ICONS[kind] : Unplug;
  return (
    <Sheet
      heading={t(`${words}.heading`, {
        name: nameOf(t, table.participants, seat).name,
      })}
      note={t(`${words}.note`)}
      crest={
        <div className={css.buttons}>
          <Swatch hem={hem} />
          <Icon size="1.8rem" aria-hidden />
        </div>
      }
    >
      {kind === 'phone' && <PhonesButton />}
      <Button
        tone="quiet"
        icon={Bot}
        onPress={() => table.send({ type: 'handOver', seat, controller: BOT })}
      >
        {t('unplugged.toBot')}
        {until !== null && <SecondsLeft timekeeper={clock} until={until} />}
      </Button>
    </Sheet>
  );
}

function SecondsLeft({ timekeeper, until }: { timekeeper: Timekeeper; until: number }): ReactNode {
  return (
    <span className={css.seconds} aria-hidden>
      {useSecondsUntil(timekeeper, until)}
    </span>
  );
}
