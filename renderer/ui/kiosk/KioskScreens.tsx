import type { ReactNode } from 'react';
import { OperatorScreens } from '../operator/OperatorScreens.tsx';
import { Screens } from '../Screens.tsx';

export function KioskScreens(): ReactNode {
  return (
    <>
      <Screens />
      <OperatorScreens />
    </>
  );
}
