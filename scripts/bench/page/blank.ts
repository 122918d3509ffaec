// The baseline for the start: one WebGL frame, the size of the window.

import { WINDOW } from '../../driver/window.ts';

const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), WINDOW));
document.body.style.margin = '0';
canvas.style.display = 'block';
const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;

requestAnimationFrame(() => {
  gl.clearColor(0.5, 0.3, 0.2, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  performance.mark('table drawn');
});
