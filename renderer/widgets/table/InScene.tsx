import type { Context, ReactNode } from 'react';
import { createContext, type RefObject, use, useId, useLayoutEffect, useState } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import type { BoardSpot } from '../../table/layout/boardSpot.ts';
import { boardSpotOf } from '../../table/layout/boardSpot.ts';
import type { BoardLayout } from '../../table/layout/table.ts';
import type { ScreenThings } from '../../table/scene/sceneView.ts';
export const ThingsContext: Context<StoreApi<ScreenThings> | null> =
  createContext<StoreApi<ScreenThings> | null>(null);

/** Its children are react-three-fiber's, and are rendered in the scene, without this tree's contexts. */
export function InScene({ children }: { children: ReactNode }): null {
  const things = use(ThingsContext);
  const id = useId();
  useLayoutEffect(() => things?.setState({ [id]: children }), [things, id, children]);
  useLayoutEffect(
    () => () => things?.setState(({ [id]: _, ...others }) => others, true),
    [things, id],
  );
  return null;
}

/** The board that an element is a part of. */
export const BoardContext: Context<BoardLayout | null> = createContext<BoardLayout | null>(null);

/** Where an element of the board has been laid out, so that a thing can lie in its place. */
export function useBoardSpot(element: RefObject<HTMLElement | null>): BoardSpot | null {
  const board = use(BoardContext);
  const [spot, setSpot] = useState<BoardSpot | null>(null);

  // After every render, since an element also moves when its neighbours change.
  useLayoutEffect(() => {
    const measure = (): void => {
      const rect = element.current?.getBoundingClientRect();
      if (!board || !rect?.width || !rect.height) return;
      const rem = board.scale * Number.parseFloat(document.documentElement.style.fontSize);
      const next = boardSpotOf(rect, board.view, rem);
      setSpot((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    measure();
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  });
  return spot;
}
