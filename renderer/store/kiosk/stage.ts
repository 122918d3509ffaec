import { create } from 'zustand';
import { useCutOff } from '../cutOff.ts';
import { useGame } from '../game.ts';
import { useKiosk } from './kiosk.ts';
import { useOperator } from './operator.ts';

/** Who has the kiosk: nobody (within opening hours or outside them), visitors, or the staff. */
export type Stage = 'attract' | 'closed' | 'visit' | 'staff';

export const useStage = create<{ readonly stage: Stage }>(() => ({ stage: 'staff' }));

export function connectStage(): void {
  const update = (): void => {
    const stage = stageNow();
    if (stage !== useStage.getState().stage) useStage.setState({ stage });
  };
  for (const store of [useKiosk, useOperator, useGame, useCutOff]) store.subscribe(update);
  update();
}

export function isWaitingForVisitors(): boolean {
  const { stage } = useStage.getState();
  return stage === 'attract' || stage === 'closed';
}

function stageNow(): Stage {
  const { needsPin, isWithinHours } = useKiosk.getState();
  if (needsPin || useOperator.getState().screen !== null) return 'staff';
  // A visit that has begun may run past closing time.
  if (useGame.getState().menu !== 'attract' || useCutOff.getState().offer) return 'visit';
  return isWithinHours ? 'attract' : 'closed';
}
