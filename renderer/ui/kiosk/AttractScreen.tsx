import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { layOutAttract } from '../../layout/attract.ts';
import type { TableLayout } from '../../layout/table.ts';
import { type Table, useGame } from '../../store/game.ts';
import { useAttract } from '../../store/kiosk/attract.ts';
import { useViewport } from '../../store/viewport.ts';
import { Cards } from '../board/Board.tsx';
import { BoardFrame } from '../board/BoardFrame.tsx';
import { promptOf } from '../board/prompt.ts';
import { TokenTray } from '../board/Tokens.tsx';
import { GloveView } from '../seat/GloveView.tsx';
import { SeatView } from '../seat/SeatView.tsx';
import { Poster } from './Poster.tsx';

/** Bots at play, beside the café's poster. Nothing here is a control: any press begins a visit. */
export function AttractScreen(): ReactNode {
  const table = useGame((game) => game.table);
  const layout = layOutAttract(useViewport());
  const isPlaying = table !== null && table.match.phase.name !== 'over';
  return (
    <>
      <Poster rect={layout.poster} />
      {isPlaying && <BotsTable table={table} layout={layout.table} />}
    </>
  );
}

function BotsTable({ table, layout }: { table: Table; layout: TableLayout }): ReactNode {
  const { t } = useTranslation();
  const demonstrators = useAttract((attract) => attract.demonstrators);
  return (
    <>
      <BoardFrame
        layout={layout.board}
        heading={t('menu.help')}
        isSideshow
        prompt={promptOf(t, table)}
        corner={null}
        counter={<TokenTray match={table.match} />}
      >
        <Cards table={table} />
      </BoardFrame>
      {table.guests.map(({ hem }, seat) => (
        <SeatView key={hem} table={table} seat={seat} layout={layout.seats[seat]} />
      ))}
      {demonstrators.map(
        ({ hand }, seat) =>
          table.session.handsAt(seat).mayFold() && (
            <GloveView
              key={table.guests[seat].hem}
              glove={hand.glove}
              frame={layout.seats[seat].mat}
            />
          ),
      )}
    </>
  );
}
