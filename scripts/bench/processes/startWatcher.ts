// Electron loads this before the app, and it prints a line once the page is usable. A debugger would
// slow the launch.

import { app } from 'electron';

/** It is sent to the page as text, and so can use nothing around it. */
async function untilUsable(buttonName?: string): Promise<void> {
  const hasButton = (): boolean =>
    [...document.querySelectorAll('button:enabled')].some((one) => one.textContent === buttonName);
  while (performance.getEntriesByName('table drawn').length === 0 || (buttonName && !hasButton()))
    await new Promise(requestAnimationFrame);

  // Reading a pixel waits for the drawing, and by the next frame the page has been painted.
  const gl = document.querySelector('canvas')?.getContext('webgl2');
  if (!gl) throw new Error('There is no WebGL canvas');
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  await new Promise(requestAnimationFrame);
}

app.once('web-contents-created', (_event, contents) =>
  contents.once('dom-ready', async () => {
    const buttonName = JSON.stringify(process.env.USABLE_WITH);
    await contents.mainFrame.executeJavaScript(`(${untilUsable})(${buttonName})`);
    process.stdout.write('usable\n', () => app.quit());
  }),
);
