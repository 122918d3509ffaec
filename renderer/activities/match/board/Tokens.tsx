import type { ReactNode } from 'react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Call, Match } from '../../../../engine/match/match.ts';
import { roundOf } from '../../../../engine/match/match.ts';
import { tokensFor } from '../../../../engine/match/round.ts';
import { useApp } from '../../../app/context.ts';
import { centreOf } from '../../../table/layout/geometry.ts';
import type { MatFrame } from '../../../table/layout/mat.ts';
import { middleOf } from '../../../table/layout/mat.ts';
import { TakenToken, TokenTray } from '../../../table/scene/props/Tokens.tsx';
import { range } from '../../../widgets/range.ts';
import css from '../../../widgets/table/Board.module.css';
import { COUNTER_ID } from '../../../widgets/table/Board.tsx';
import { InScene, useBoardSpot } from '../../../widgets/table/InScene.tsx';
import type { Table } from '../matchTable.ts';

export function TokensLeft({ match }: { match: Match }): ReactNode {
  const { t } = useTranslation();
  const element = useRef<HTMLDivElement>(null);
  const spot = useBoardSpot(element);
  const round = roundOf(match);
  const tokens = round?.tokens ?? tokensFor(match);
  const left = tokens - (round?.serves.length ?? 0);
  if (tokens === 0) return null;

  return (
    <div
      ref={element}
      role="img"
      aria-label={t('board.tokens', { count: left })}
      className={css.tray}
    >
      {range(1, tokens).map((number) => (
        <span key={number} />
      ))}
      <InScene>{spot && <TokenTray spot={spot} tokens={tokens} left={left} />}</InScene>
    </div>
  );
}

/** The token of a seat that has served. It comes from the board's counter. */
export function SeatToken({
  table,
  serve,
  frame,
}: {
  table: Table;
  serve: Call;
  frame: MatFrame;
}): ReactNode {
  const { clock } = useApp();
  const [departure] = useState(() => {
    const counter = document.getElementById(COUNTER_ID)?.getBoundingClientRect();
    return {
      from: counter ? centreOf(counter) : middleOf(frame),
      takenAt: clock.now() - (table.timekeeper.now() - serve.at),
    };
  });
  return (
    <InScene>
      <TakenToken frame={frame} {...departure} />
    </InScene>
  );
}
