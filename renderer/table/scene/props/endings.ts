import {
  Color,
  Euler,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  PlaneGeometry,
  Quaternion,
  Vector3,
} from 'three';
import { Dice, luckOf } from '../../../../engine/dice.ts';
import { clamp } from '../../layout/geometry.ts';
import { eased } from '../../motion/cameraPoses.ts';
import { Model, sceneMaterial } from '../model.ts';
import { cloche, star } from './geometries.ts';
import { Prop, roundShadow } from './prop.ts';

/** The animation on a mat at the end of a match: a function of time, measured in tiles. */
export abstract class EndingModel extends Group {
  abstract showAt(seconds: number): void;

  protected own<Owned extends Model>(model: Owned): Owned {
    this.add(model);
    return model;
  }

  override dispose(): void {
    super.dispose();
    for (const child of this.children) child.dispose();
  }
}

const STARS = [
  { x: 0.6, y: 2.7, z: 1.05, size: 0.72, lean: -0.26, at: 0.9 },
  { x: 3.4, y: 2.7, z: 1.05, size: 0.72, lean: 0.26, at: 1.15 },
  { x: 2, y: 2.4, z: 1.6, size: 1, lean: 0, at: 1.45 },
];
const BURST_AT = 1.45;
/** A height just above a flat cloth. */
const ON_CLOTH = 0.04;

/** Three stars leap spinning out of the cloth, the last in a burst of the winner's colour. */
export class WinEnding extends EndingModel {
  private readonly stars = STARS.map(() => this.own(new Prop(star(), roundShadow(0.45))));
  private readonly confetti: Confetti;

  constructor(colour: string) {
    super();
    this.confetti = this.own(new Confetti(colour));
  }

  showAt(seconds: number): void {
    this.confetti.seconds.value = Math.max(0, seconds - BURST_AT);
    STARS.forEach(({ x, y, z, size, lean, at }, index) => {
      const age = Math.max(0, seconds - at);
      const sprung = 1 - Math.exp(-4.5 * age) * Math.cos(8 * age);
      const scale = size * Math.min(sprung, 1.15);
      const spin = 4 * Math.PI * (1 - eased(age, -1.2, 1.7));
      const { pose, shadowPose } = this.stars[index];
      pose.compose(
        new Vector3(x, y, z * sprung),
        new Quaternion().setFromEuler(new Euler(0.45, lean, spin, 'XYZ')),
        new Vector3().setScalar(scale),
      );
      shadowPose.makeScale(scale, 0.55 * scale, 1).setPosition(x + 0.2, y + 0.1, ON_CLOTH);
    });
  }
}

const CLOCHE = { radius: 1.95, from: 9, landsAt: 1.4 };

/** For a match that nobody wins: a cloche comes down on the cloth, and rocks to rest. */
export class LossEnding extends EndingModel {
  private readonly cloche = this.own(
    new Prop(
      cloche().scale(CLOCHE.radius, CLOCHE.radius, CLOCHE.radius),
      roundShadow(0.93 * CLOCHE.radius),
    ),
  );

  showAt(seconds: number): void {
    const fallen = clamp((seconds - CLOCHE.landsAt) / 0.6 + 1, 0, 1);
    const age = Math.max(0, seconds - CLOCHE.landsAt);
    const rock = 0.09 * Math.exp(-2.6 * age);
    this.cloche.visible = fallen > 0;
    this.cloche.pose
      .makeRotationAxis(new Vector3(Math.cos(14 * age), Math.sin(14 * age), 0), rock)
      .setPosition(2, 2, CLOCHE.from * (1 - fallen ** 2) + CLOCHE.radius * rock + ON_CLOTH);
    this.cloche.shadowPose.makeScale(fallen, fallen, 1).setPosition(2, 2, ON_CLOTH);
  }
}

const SCRAPS = 220;
const COLOURS = ['#ffc531', '#fffaf0', '#ffe98a'];

/** Scraps of paper that burst from the middle of a mat, flutter down and stay where they fall. */
class Confetti extends Model {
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
          vec3 point = vec3(ground, 0.05 + 0.02 * flight.w + height) + corner * step(0.001, seconds);
          colour = tint * (0.75 + 0.25 * cos(tumble));
          gl_Position = project(point, point.z);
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
