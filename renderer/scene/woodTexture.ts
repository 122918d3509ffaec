import { type CanvasTexture, LinearFilter } from 'three';
import { Dice, luckOf } from '../../engine/dice.ts';
import { paintedTexture } from './painting.ts';

const WIDTH = 1920;
const HEIGHT = 1080;
const PLANKS = 6;
const PLANK = HEIGHT / PLANKS;
const GRAIN_LINES = 70;
const GRAIN_STEP = 24;

/** Oak planks under a lamp. */
export function woodTexture(): CanvasTexture {
  const dice = new Dice(luckOf(11));
  const texture = paintedTexture(WIDTH, HEIGHT, (context) => {
    for (let plank = 0; plank < PLANKS; plank++) paintPlank(context, plank * PLANK, dice);
    paintLamplight(context);
  });
  texture.generateMipmaps = false;
  texture.minFilter = LinearFilter;
  return texture;
}

function paintPlank(context: CanvasRenderingContext2D, top: number, dice: Dice): void {
  context.save();
  context.beginPath();
  context.rect(0, top, WIDTH, PLANK);
  context.clip();
  context.fillStyle = `hsl(${dice.between(26, 30)} ${dice.between(50, 55)}% ${dice.between(45, 50)}%)`;
  context.fillRect(0, top, WIDTH, PLANK);

  const knot = { x: dice.between(0, WIDTH), y: top + dice.between(0.25, 0.75) * PLANK };
  const phase = dice.between(0, 2 * Math.PI);
  for (let line = 0; line < GRAIN_LINES; line++) {
    const y = top + dice.between(-0.1, 1.1) * PLANK;
    const isDark = dice.chance(0.65);
    context.strokeStyle = `rgb(${isDark ? '86 44 14' : '255 214 150'} / ${dice.between(0.03, 0.12)})`;
    context.lineWidth = dice.chance(0.2) ? dice.between(4, 12) : dice.between(0.8, 2.2);
    context.beginPath();
    for (let x = 0; x <= WIDTH; x += GRAIN_STEP) {
      const wave = 7 * Math.sin(x / 310 + phase + y / 70) + 2 * Math.sin(x / 97 + y / 23);
      const nearKnot = Math.exp(-(((x - knot.x) / 170) ** 2) - ((y - knot.y) / 55) ** 2);
      context.lineTo(x, y + wave + 17 * Math.sign(y - knot.y) * nearKnot);
    }
    context.stroke();
  }

  context.fillStyle = 'rgb(58 28 8 / 0.5)';
  context.fillRect(0, top, WIDTH, 2.5);
  context.fillStyle = 'rgb(255 222 170 / 0.2)';
  context.fillRect(0, top + 2.5, WIDTH, 2);
  context.restore();
}

function paintLamplight(context: CanvasRenderingContext2D): void {
  const [x, y] = [0.46 * WIDTH, 0.4 * HEIGHT];
  const light = context.createRadialGradient(x, y, 0, x, y, 0.66 * WIDTH);
  light.addColorStop(0, 'rgb(255 214 140 / 0.16)');
  light.addColorStop(0.5, 'rgb(120 60 15 / 0.08)');
  light.addColorStop(1, 'rgb(45 18 4 / 0.55)');
  context.fillStyle = light;
  context.fillRect(0, 0, WIDTH, HEIGHT);
}
