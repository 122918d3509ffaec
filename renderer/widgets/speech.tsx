import {
  type Context,
  createContext,
  type ReactNode,
  use,
  useCallback,
  useEffect,
  useRef,
  useState,
} from 'react';
import materials from './materials.module.css';

/** Long enough for a screen reader to take a line up. After that it would only be in the way. */
const KEPT_MS = 5000;

interface Line {
  readonly number: number;
  readonly text: string;
}

/** Has a screen reader say a text, after what it is saying. */
export const SayContext: Context<(text: string) => void> = createContext((_text: string) => {});

/** Provides the live region through which screen readers are told the news. */
export function Speech({ children }: { children: ReactNode }): ReactNode {
  const [lines, setLines] = useState<readonly Line[]>([]);
  const linesSaid = useRef(0);
  const say = useCallback((text: string): void => {
    const line = { number: linesSaid.current++, text };
    setLines((said) => [...said, line]);
    setTimeout(() => setLines((said) => said.filter((other) => other !== line)), KEPT_MS);
  }, []);
  return (
    <>
      <SayContext value={say}>{children}</SayContext>
      {/* The data attribute keeps React Aria from silencing it while a dialog is open. */}
      <div role="log" aria-live="polite" data-live-announcer="true" className={materials.unseen}>
        {lines.map(({ number, text }) => (
          <p key={number}>{text}</p>
        ))}
      </div>
    </>
  );
}

/** Says a text as the component appears, and whenever the text changes. */
export function useSaying(text: string): void {
  const say = use(SayContext);
  useEffect(() => {
    if (text !== '') say(text);
  }, [say, text]);
}
