// The game's page with one addition: `mount` opens an activity by itself, in any state.

import '../../../../renderer/platform/noEval.ts';
import '../../../../renderer/widgets/theme.css';
import '../../../../renderer/widgets/fonts.css';
import { openTitle } from '../../../../renderer/activities/title/TitleActivity.tsx';
import { createApp } from '../../../../renderer/app/createApp.ts';
import { windowServices } from '../../../../renderer/app/services.ts';
import { showApp } from '../../../../renderer/app/showApp.tsx';
import { startHeartbeat } from '../../../../renderer/platform/health.ts';
import * as screens from './screens.ts';

const SCREENS = { ...screens };

/** Stands in for the phones' server. A screen says what it is to have said. */
const phoneLink = { tell: () => {}, listen: (say) => Object.assign(phoneLink, { say }) };

const app = createApp({ ...windowServices(undefined), phoneLink });
void showApp(app, openTitle(app), startHeartbeat(undefined));

window.mount = async (name, options) => {
  const [title] = app.stack.all;
  app.stack.returnTo(title);
  await SCREENS[name](title.home, options);
};
