import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import token from '../../../../assets/icons/token.svg';
import { type Match, roundOf } from '../../../../engine/match/match.ts';
import { tokensFor } from '../../../../engine/match/round.ts';
import { useApp } from '../../../app/context.ts';
import { centreOf, type QuarterTurns, turned } from '../../../table/layout/geometry.ts';
import { range } from '../../../widgets/range.ts';
import css from '../../../widgets/table/Board.module.css';
import { COUNTER_ID } from '../../../widgets/table/Board.tsx';

const FLIGHT: KeyframeAnimationOptions = { duration: 480, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };

export function TokenTray({ match }: { match: Match }): ReactNode {
  const { t } = useTranslation();
  const round = roundOf(match);
  const tokens = round?.tokens ?? tokensFor(match);
  const left = tokens - (round?.serves.length ?? 0);
  if (tokens === 0) return null;
  return (
    <div role="img" aria-label={t('board.tokens', { count: left })} className={css.tray}>
      {range(1, tokens).map((number) => (
        <span key={number}>{number <= left && <img src={token} alt="" />}</span>
      ))}
    </div>
  );
}

/** A token that flies from the board to wherever it is put, in a seat that is turned this far. */
export function TakenToken({
  className,
  turns,
}: {
  className: string;
  turns: QuarterTurns;
}): ReactNode {
  const { appearance } = useApp();
  const image = useRef<HTMLImageElement>(null);
  useLayoutEffect(() => {
    const from = document.getElementById(COUNTER_ID)?.getBoundingClientRect();
    const to = image.current?.getBoundingClientRect();
    if (!from || !to || appearance.getState().isMotionReduced) return;
    const [start, end] = [centreOf(from), centreOf(to)];
    const { x, y } = turned({ x: start.x - end.x, y: start.y - end.y }, -turns);
    image.current?.animate(
      { translate: [`${x}px ${y}px`, '0 0'], rotate: ['-360deg', '0deg'], scale: [1, 1.8, 1] },
      FLIGHT,
    );
  }, [appearance, turns]);
  return <img ref={image} src={token} alt="" className={className} />;
}
