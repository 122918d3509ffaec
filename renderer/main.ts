import './platform/noEval.ts';
import './widgets/theme.css';
import './widgets/fonts.css';
import { openTitle } from './activities/title/TitleActivity.tsx';
import { createApp } from './app/createApp.ts';
import { logErrors } from './app/errorLog.ts';
import { windowServices } from './app/services.ts';
import { showApp } from './app/showApp.tsx';
import { startHeartbeat } from './platform/health.ts';

const shell = window.desktop;
const health = startHeartbeat(shell);
const app = createApp(windowServices(shell));
logErrors(app, shell, health);
// Not awaited: the kiosk's code imports from this bundle, and would wait for it for ever.
void showApp(app, openRoot(), health);

async function openRoot(): Promise<void> {
  // A browser cannot be locked, so it is never a kiosk.
  const isKiosk = shell && new URLSearchParams(location.search).has('kiosk');
  if (!isKiosk) return openTitle(app);
  const { openKiosk } = await import('./kiosk/Kiosk.tsx');
  return openKiosk(app, shell);
}
