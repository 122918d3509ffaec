// The least that an Electron app can be: one window on the file that `--page` names.

import { app, BrowserWindow, Menu } from 'electron';
import { WINDOW } from '../../driver/window.ts';

app.commandLine.appendSwitch('enable-unsafe-swiftshader');
Menu.setApplicationMenu(null);
void app.whenReady().then(() => {
  const window = new BrowserWindow({ ...WINDOW, useContentSize: true });
  return window.loadFile(app.commandLine.getSwitchValue('page'));
});
