import { useEffect } from 'react';
import { say } from '../../store/speech.ts';

/** Has a screen reader say this as the component appears, and whenever it changes. */
export function useSaying(text: string): void {
  useEffect(() => {
    if (text !== '') say(text);
  }, [text]);
}
