import type { ReactNode } from 'react';
import { useSpeech } from '../../store/speech.ts';
import materials from '../widgets/materials.module.css';

export function LiveRegion(): ReactNode {
  const lines = useSpeech((speech) => speech.lines);
  return (
    // The data attribute keeps React Aria from silencing it while a dialog is open.
    <div role="log" aria-live="polite" data-live-announcer="true" className={materials.unseen}>
      {lines.map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </div>
  );
}
