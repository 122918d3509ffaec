import './platform/noEval.ts';
import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { loadPictures } from './art/pictures.ts';
import { Stage } from './scene/Stage.tsx';
import { hasWebGl } from './scene/webGl.ts';
import { loadPreferences } from './store/preferences.ts';
import { connectShows } from './store/show.ts';
import { connectButtons } from './store/wiring/buttons.ts';
import { connectPointers } from './store/wiring/pointers.ts';
import { connectSound } from './store/wiring/sound.ts';
import { startTranslations } from './ui/i18n.ts';
import { NoWebGl } from './ui/NoWebGl.tsx';
import { Screens } from './ui/Screens.tsx';

await Promise.all([startTranslations(), loadPreferences(), loadPictures()]);
connectPointers();
connectButtons();
connectSound();
connectShows();

createRoot(document.getElementById('root') ?? document.body).render(
  hasWebGl() ? (
    <>
      <Stage />
      <Screens />
    </>
  ) : (
    <NoWebGl />
  ),
);
