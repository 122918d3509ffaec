import './platform/noEval.ts';
import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { loadPictures } from './art/pictures.ts';
import { prepareStage } from './scene/stage.tsx';
import { loadPreferences } from './store/preferences.ts';
import { connectShows } from './store/show.ts';
import { connectButtons } from './store/wiring/buttons.ts';
import { connectPointers } from './store/wiring/pointers.ts';
import { connectSound } from './store/wiring/sound.ts';
import { startTranslations } from './ui/i18n.ts';
import { NoWebGl } from './ui/NoWebGl.tsx';
import { Screens } from './ui/Screens.tsx';

const loading = Promise.all([startTranslations(), loadPreferences(), loadPictures()]);
const startDrawing = prepareStage();
await loading;

connectPointers();
connectButtons();
connectSound();
connectShows();
startDrawing?.();
createRoot(document.getElementById('root') ?? document.body).render(
  startDrawing ? <Screens /> : <NoWebGl />,
);
