import { type ReactNode, useLayoutEffect } from 'react';
import { remOf } from '../layout/table.ts';
import { launch } from '../platform/launch.ts';
import { useGame } from '../store/game.ts';
import { useSpread } from '../store/spread.ts';
import { useViewport } from '../store/viewport.ts';
import { Aids } from './comfort/Aids.tsx';
import { CursorLayer } from './cursors/CursorLayer.tsx';
import { CutOffDialog } from './dialogs/CutOffDialog.tsx';
import { FreeScreen } from './free/FreeScreen.tsx';
import { KioskScreens } from './kiosk/KioskScreens.tsx';
import { LostPicture } from './LostPicture.tsx';
import { LobbyScreen } from './lobby/LobbyScreen.tsx';
import { OpenDialog } from './OpenDialog.tsx';
import { PracticeScreen } from './practice/PracticeScreen.tsx';
import css from './Screens.module.css';
import { SetupScreen } from './setup/SetupScreen.tsx';
import { TroubleNotice } from './TroubleNotice.tsx';
import { TableScreen } from './table/TableScreen.tsx';
import { TitleScreen } from './title/TitleScreen.tsx';

/** Everything that is text or a control, laid over the scene. */
export function Screens(): ReactNode {
  const table = useGame((game) => game.table);
  const menu = useGame((game) => game.menu);
  const layout = useSpread((spread) => spread.layout);
  const rem = useViewport(remOf);
  useLayoutEffect(() => {
    document.documentElement.style.fontSize = `${rem}px`;
  }, [rem]);

  return (
    <main className={css.screens}>
      {table && layout && menu !== 'attract' && <TableScreen table={table} layout={layout} />}
      {!table && layout && menu === 'lobby' && <LobbyScreen layout={layout} />}
      {!table && menu === 'title' && <TitleScreen />}
      {!table && menu === 'setup' && <SetupScreen />}
      {menu === 'practice' && <PracticeScreen />}
      {menu === 'free' && <FreeScreen />}
      {launch.isKiosk && <KioskScreens />}
      <Aids />
      <TroubleNotice />
      <CutOffDialog />
      <LostPicture />
      <OpenDialog />
      <CursorLayer />
    </main>
  );
}
