import { app } from 'electron';

// Electron loads this before the app, which needs no debugger and so slows no launch. It prints a
// line once the page is usable.

/** Runs in the page, and so can use nothing around it. */
async function untilUsable(control: string): Promise<void> {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const isUsable = (): boolean =>
    performance.getEntriesByName('table drawn').length > 0 &&
    (control === '' ||
      [...document.querySelectorAll('button:enabled')].some(
        (button) => button.textContent === control,
      ));
  while (!isUsable()) await nextFrame();

  // Reading a pixel waits for the drawing, and by the next frame the page has been painted.
  const gl = document.querySelector('canvas')?.getContext('webgl2');
  if (!gl) throw new Error('There is no WebGL canvas');
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  await nextFrame();
}

app.once('web-contents-created', (_event, contents) =>
  contents.once('dom-ready', async () => {
    const control = JSON.stringify(process.env.USABLE_WITH ?? '');
    await contents.mainFrame.executeJavaScript(`(${untilUsable})(${control})`);
    process.stdout.write('usable\n', () => app.quit());
  }),
);
