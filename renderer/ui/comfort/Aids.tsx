import { type ReactNode, useEffect } from 'react';
import { ChosenTiles } from './ChosenTiles.tsx';
import { ClothsInWords } from './ClothsInWords.tsx';
import { focusEachScreen } from './focus.ts';
import { LiveRegion } from './LiveRegion.tsx';
import { WaitingTaps } from './WaitingTaps.tsx';

/** What every screen has for those who do not drag, do not point or do not see. */
export function Aids(): ReactNode {
  useEffect(focusEachScreen, []);
  return (
    <>
      <ChosenTiles />
      <WaitingTaps />
      <ClothsInWords />
      <LiveRegion />
    </>
  );
}
