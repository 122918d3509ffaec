import type { ReactNode } from 'react';
import { layOutTable } from '../../layout/table.ts';
import { type Table, useGame } from '../../store/game.ts';
import { useViewport } from '../../store/viewport.ts';
import { Board } from '../board/Board.tsx';
import { PauseDialog } from '../dialogs/PauseDialog.tsx';
import { ResultDialog } from '../dialogs/ResultDialog.tsx';
import { WhoCookedDialog } from '../dialogs/WhoCookedDialog.tsx';
import { range } from '../range.ts';
import { SeatView } from '../seat/SeatView.tsx';

export function TableScreen({ table }: { table: Table }): ReactNode {
  const { match, session, isPaused } = table;
  const { phase, settings } = match;
  const layout = layOutTable(useViewport(), settings.seats);
  const showsHelp = useGame((game) => game.showsHelp);

  return (
    <>
      <Board table={table} layout={layout.board} />
      {range(0, settings.seats - 1).map((seat) => (
        <SeatView key={seat} table={table} seat={seat} layout={layout.seats[seat]} />
      ))}
      {isPaused && !showsHelp && <PauseDialog />}
      {!isPaused && phase.name === 'asking' && <WhoCookedDialog session={session} />}
      {phase.name === 'over' && <ResultDialog table={table} result={phase.result} />}
    </>
  );
}
