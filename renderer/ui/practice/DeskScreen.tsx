import type { ReactNode } from 'react';
import type { TableLayout } from '../../layout/table.ts';
import type { Practice } from '../../store/game.ts';
import { TripScreen } from './journey/TripScreen.tsx';
import { RushScreen } from './rush/RushScreen.tsx';
import { TutorialScreen } from './tutorial/TutorialScreen.tsx';

export function DeskScreen(props: { practice: Practice; layout: TableLayout }): ReactNode {
  const { activity, leave } = props.practice;
  const shared = { layout: props.layout, leave };
  switch (activity.kind) {
    case 'tutorial':
      return <TutorialScreen tutorial={activity} {...shared} />;
    case 'trip':
      return <TripScreen trip={activity} {...shared} />;
    case 'rush':
      return <RushScreen rush={activity} {...shared} />;
  }
}
