import './platform/noEval.ts';
import './ui/theme.css';
import './ui/fonts.css';
import { createRoot } from 'react-dom/client';
import { loadPictures } from './art/pictures.ts';
import { launch } from './platform/launch.ts';
import { prepareStage } from './scene/stage.tsx';
import { loadCutOffMatch } from './store/cutOff.ts';
import { loadPreferences } from './store/preferences.ts';
import { loadProfiles } from './store/profiles.ts';
import { connectShows } from './store/show.ts';
import { connectButtons } from './store/wiring/buttons.ts';
import { connectComfort } from './store/wiring/comfort.ts';
import { connectKiosk, prepareKiosk } from './store/wiring/kiosk.ts';
import { connectPointers } from './store/wiring/pointers.ts';
import { connectRecords } from './store/wiring/records.ts';
import { connectRecovery } from './store/wiring/recovery.ts';
import { connectSound } from './store/wiring/sound.ts';
import { startTranslations } from './ui/i18n.ts';
import { Localized } from './ui/language/Localized.tsx';
import { NoWebGl } from './ui/NoWebGl.tsx';
import { Screens } from './ui/Screens.tsx';

const rootOptions = connectRecovery();
const loading = Promise.all([
  loadPictures(),
  loadCutOffMatch(),
  launch.isKiosk || loadProfiles(),
  (launch.isKiosk ? prepareKiosk() : loadPreferences()).then(startTranslations),
]);
const startDrawing = prepareStage();
await loading;

connectComfort();
connectPointers();
connectButtons();
connectSound();
connectShows();
if (launch.isKiosk) connectKiosk();
else connectRecords();
// The words go first, so that their fonts load while the table is drawn.
createRoot(document.getElementById('root') ?? document.body, rootOptions).render(
  <Localized>{startDrawing ? <Screens /> : <NoWebGl />}</Localized>,
);
startDrawing?.();
