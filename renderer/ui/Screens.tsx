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
import { DeskScreen } from './practice/DeskScreen.tsx';
import { JourneyScreen } from './practice/journey/JourneyScreen.tsx';
import { PracticeScreen } from './practice/PracticeScreen.tsx';
import { ReviewScreen } from './review/ReviewScreen.tsx';
import css from './Screens.module.css';
import { SetupScreen } from './setup/SetupScreen.tsx';
import { TroubleNotice } from './TroubleNotice.tsx';
import { TableScreen } from './table/TableScreen.tsx';
import { TitleScreen } from './title/TitleScreen.tsx';
import { Reserved } from './widgets/control.tsx';

/** Everything that is text or a control, laid over the scene. */
export function Screens(): ReactNode {
  const rem = useViewport(remOf);
  useLayoutEffect(() => {
    document.documentElement.style.fontSize = `${rem}px`;
  }, [rem]);

  return (
    <main className={css.screens}>
      <Screen />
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

/** The uppermost of what is going on: a review, practice, a match, or a menu. */
function Screen(): ReactNode {
  const { table, practice, menu, dialog } = useGame();
  const layout = useSpread((spread) => spread.layout);
  if (menu === 'attract') return null;
  if (layout && dialog?.name === 'review') {
    return (
      <Reserved to={dialog.driver}>
        <ReviewScreen review={dialog.review} layout={layout} />
      </Reserved>
    );
  }
  if (layout && practice) return <DeskScreen practice={practice} layout={layout} />;
  if (layout && table) return <TableScreen table={table} layout={layout} />;
  switch (menu) {
    case 'title':
      return <TitleScreen />;
    case 'setup':
      return <SetupScreen />;
    case 'lobby':
      return layout && <LobbyScreen layout={layout} />;
    case 'practice':
      return <PracticeScreen />;
    case 'journey':
      return <JourneyScreen />;
    case 'free':
      return <FreeScreen />;
  }
}
