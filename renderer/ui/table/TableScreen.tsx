import type { ReactNode } from 'react';
import type { TableLayout } from '../../layout/table.ts';
import { launch } from '../../platform/launch.ts';
import { type Table, useGame } from '../../store/game.ts';
import { Board } from '../board/Board.tsx';
import { PauseDialog } from '../dialogs/PauseDialog.tsx';
import { ResultDialog } from '../dialogs/ResultDialog.tsx';
import { UnpluggedDialog } from '../dialogs/UnpluggedDialog.tsx';
import { WhoCookedDialog } from '../dialogs/WhoCookedDialog.tsx';
import { KioskResult } from '../kiosk/KioskResult.tsx';
import { SeatView } from '../seat/SeatView.tsx';

const Result = launch.isKiosk ? KioskResult : ResultDialog;

export function TableScreen({ table, layout }: { table: Table; layout: TableLayout }): ReactNode {
  const isCovered = useGame((game) => game.dialog !== null);
  const { phase } = table.match;
  // The table is cleared for the ending, in which the camera leaves its place.
  if (phase.name === 'over') return !isCovered && <Result table={table} result={phase.result} />;
  return (
    <>
      <Board table={table} layout={layout.board} />
      {table.guests.map(({ hem }, seat) => (
        <SeatView key={hem} table={table} seat={seat} layout={layout.seats[seat]} />
      ))}
      {!isCovered && <TableDialog table={table} />}
    </>
  );
}

function TableDialog({ table }: { table: Table }): ReactNode {
  const { pauseMenu, seating } = table.session;
  const { phase } = table.match;
  if (pauseMenu) return <PauseDialog table={table} driver={pauseMenu.driver} />;
  if (seating.absences.length > 0)
    return <UnpluggedDialog table={table} absence={seating.absences[0]} />;
  return phase.name === 'asking' ? <WhoCookedDialog table={table} /> : null;
}
