import type { ReactNode } from 'react';
import { useKiosk } from '../../store/kiosk/kiosk.ts';
import { useOperator } from '../../store/kiosk/operator.ts';
import { useStage } from '../../store/kiosk/stage.ts';
import { FaultLine } from './Faults.tsx';
import { OperatorMenu } from './OperatorMenu.tsx';
import { FirstPinDialog } from './pin/NewPinDialog.tsx';
import { UnlockDialog } from './pin/UnlockDialog.tsx';
import { Wiping } from './Wiping.tsx';

/** Setting the first PIN, and all that lies behind the hidden gesture. */
export function OperatorScreens(): ReactNode {
  const needsPin = useKiosk((kiosk) => kiosk.needsPin);
  const screen = useOperator((operator) => operator.screen);
  const hasVisitors = useStage(({ stage }) => stage === 'visit');
  if (screen === 'menu') return <OperatorMenu />;
  if (screen === 'wiping') return <Wiping />;
  return (
    <>
      {!hasVisitors && <FaultLine />}
      {needsPin ? <FirstPinDialog /> : screen === 'pin' && <UnlockDialog />}
    </>
  );
}
