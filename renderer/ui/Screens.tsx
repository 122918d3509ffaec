import { type ReactNode, useLayoutEffect } from 'react';
import { remOf } from '../layout/table.ts';
import { useGame } from '../store/game.ts';
import { useViewport } from '../store/viewport.ts';
import { HelpDialog } from './dialogs/HelpDialog.tsx';
import css from './Screens.module.css';
import { SetupScreen } from './setup/SetupScreen.tsx';
import { TroubleNotice } from './TroubleNotice.tsx';
import { TableScreen } from './table/TableScreen.tsx';
import { TitleScreen } from './title/TitleScreen.tsx';

/** Everything that is text or a control, laid over the scene. */
export function Screens(): ReactNode {
  const table = useGame((game) => game.table);
  const menu = useGame((game) => game.menu);
  const showsHelp = useGame((game) => game.showsHelp);
  const rem = useViewport(remOf);
  useLayoutEffect(() => {
    document.documentElement.style.fontSize = `${rem}px`;
  }, [rem]);

  return (
    <main className={css.screens}>
      {table && <TableScreen table={table} />}
      {!table && menu === 'title' && <TitleScreen />}
      {!table && menu === 'setup' && <SetupScreen />}
      {showsHelp && <HelpDialog />}
      {!table && <TroubleNotice />}
    </main>
  );
}
