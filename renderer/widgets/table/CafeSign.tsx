import type { Context, ReactNode } from 'react';
import { createContext, use, useRef } from 'react';
import { Sign } from '../../table/scene/props/Sign.tsx';
import css from './CafeSign.module.css';
import { InScene, useBoardSpot } from './InScene.tsx';

/** What a café says of itself. Any of it may be empty. */
export interface CafeNotice {
  readonly name: string;
  readonly logoUrl: string | null;
  readonly tonight: string;
}

/** Null at home, and in a café that has said nothing. */
export const CafeContext: Context<CafeNotice | null> = createContext<CafeNotice | null>(null);

/** The café's sign, as a thing that stands on the board. */
export function CafeSign(): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const spot = useBoardSpot(element);
  return (
    <div ref={element} className={css.sign}>
      <CafeWords />
      <InScene>{spot && <Sign spot={spot} />}</InScene>
    </div>
  );
}

/** For a screen that has no board. */
export function CafeCard(): ReactNode {
  return (
    use(CafeContext) && (
      <div className={`${css.sign} ${css.card}`}>
        <CafeWords />
      </div>
    )
  );
}

function CafeWords(): ReactNode {
  const { name, logoUrl, tonight } = use(CafeContext) ?? {};
  return (
    <>
      {logoUrl && <img src={logoUrl} alt="" />}
      <p>
        {name && (
          <strong>
            <bdi>{name}</bdi>
          </strong>
        )}
        {tonight && (
          <span>
            <bdi>{tonight}</bdi>
          </span>
        )}
      </p>
    </>
  );
}
