import type { ReactNode } from 'react';
import { useStage } from '../../store/kiosk/stage.ts';
import { OperatorScreens } from '../operator/OperatorScreens.tsx';
import { AttractScreen } from './AttractScreen.tsx';
import { ClosedScreen } from './ClosedScreen.tsx';
import { IdleWarning } from './IdleWarning.tsx';

/** What a kiosk shows besides the lobby and the table. */
export function KioskScreens(): ReactNode {
  const stage = useStage((state) => state.stage);
  return (
    <>
      {stage === 'attract' && <AttractScreen />}
      {stage === 'closed' && <ClosedScreen />}
      {stage === 'visit' && <IdleWarning />}
      <OperatorScreens />
    </>
  );
}
