import {
  Box3,
  Color,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  PlaneGeometry,
} from 'three';
import { Dice, luckOf } from '../../../../engine/dice.ts';
import { Model, sceneMaterial } from '../model.ts';

const SCRAPS = 220;
const COLOURS = ['#ffc531', '#fffaf0', '#ffe98a'];

/** Scraps of paper that burst from the middle of a mat, flutter down and stay where they fall. */
export class Confetti extends Model {
  /** Since the burst. */
  readonly seconds = { value: 0 };

  constructor(colour: string) {
    super();
    const dice = new Dice(luckOf(SCRAPS));
    const forEachScrap = (make: () => number[]): InstancedBufferAttribute => {
      const values = Array.from({ length: SCRAPS }, make);
      return new InstancedBufferAttribute(Float32Array.from(values.flat()), values[0].length);
    };
    const scrap = new PlaneGeometry(0.17, 0.1);
    const scraps = new InstancedBufferGeometry()
      .setIndex(scrap.index)
      .setAttribute('position', scrap.getAttribute('position'))
      .setAttribute(
        'tint',
        forEachScrap(() => new Color(dice.pick([colour, colour, ...COLOURS])).toArray()),
      )
      .setAttribute(
        'flight',
        forEachScrap(() => {
          const [way, reach] = [dice.between(0, 2 * Math.PI), dice.between(1.3, 4.6)];
          return [
            reach * Math.cos(way),
            reach * Math.sin(way),
            dice.between(2.4, 4.4),
            dice.between(0, 1),
          ];
        }),
      );
    scraps.instanceCount = SCRAPS;
    scraps.boundingBox = new Box3().setFromArray([-3, -3, 0, 7, 7, 3]);

    const material = sceneMaterial({
      uniforms: { seconds: this.seconds },
      vertexShader: /* glsl */ `
        uniform float seconds;
        attribute vec3 tint;
        // How far it goes along each axis, and a number by which it differs from the others.
        attribute vec4 flight;
        varying vec3 colour;
        void main() {
          float thrown = 1.0 - exp(-3.2 * seconds);
          float height = max(flight.z * thrown - 1.2 * seconds, 0.0);
          float aloft = min(height / 0.5, 1.0);
          float phase = 40.0 * flight.w + (5.0 + 5.0 * flight.w) * height;
          float tumble = 1.4 * aloft * sin(phase);
          vec2 along = vec2(cos(0.3 * phase), sin(0.3 * phase));
          vec3 corner = vec3(
            position.x * along + position.y * cos(tumble) * vec2(-along.y, along.x),
            position.y * sin(tumble)
          );
          vec2 ground = 2.0 + flight.xy * thrown + 0.1 * aloft * cos(phase) * along;
          vec3 point = vec3(ground, 0.08 + 0.02 * flight.w + height) + corner * step(0.001, seconds);
          colour = tint * (0.75 + 0.25 * cos(tumble));
          gl_Position = project(point);
        }`,
      fragmentShader: /* glsl */ `
        varying vec3 colour;
        void main() {
          gl_FragColor = vec4(colour, 1.0);
        }`,
    });
    this.addPart(scraps, material);
  }
}
