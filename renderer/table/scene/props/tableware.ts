import {
  type BufferGeometry,
  CapsuleGeometry,
  CircleGeometry,
  LatheGeometry,
  SphereGeometry,
  SplineCurve,
  TorusGeometry,
  Vector2,
} from 'three';
import { Dice, luckOf } from '../../../../engine/dice.ts';
import { joined, painted, SHINES } from './paint.ts';

type Profile = readonly (readonly [radius: number, height: number])[];

const SIDES = 32;

/** A piece turned on a lathe. The profile starts underneath, and goes out, up and back in. */
export function lathed(profile: Profile, sides = SIDES): BufferGeometry {
  const points = new SplineCurve(profile.map(([radius, height]) => new Vector2(radius, height)));
  return new LatheGeometry(points.getPoints(2 * profile.length), sides).rotateX(Math.PI / 2);
}

export const CHINA = '#fffaf0';
const TEAL = '#2fb5a8';
const STEEL = '#c3d0da';
export const GOLD = '#ffc531';
const { glaze, matt, metal } = SHINES;
const TURN = 2 * Math.PI;

function around<Piece>(count: number, make: (angle: number) => Piece): Piece[] {
  return Array.from({ length: count }, (_, index) => make((TURN * index) / count));
}

/** Its radius is 1. */
export function plate(colour: string, band: string): BufferGeometry {
  // biome-ignore format: a profile reads best on a line
  const dish = lathed([[0, 0.01], [0.55, 0.01], [0.9, 0.08], [1, 0.15], [0.94, 0.17], [0.7, 0.09], [0.5, 0.06], [0, 0.06]]);
  const ring = new TorusGeometry(0.86, 0.025, 4, 40).translate(0, 0, 0.135);
  return joined(painted(dish, colour, glaze), painted(ring, band, glaze, 0));
}

export function coffee(): BufferGeometry {
  // biome-ignore format: a profile reads best on a line
  const cup = lathed([[0, 0.06], [0.27, 0.07], [0.44, 0.22], [0.54, 0.48], [0.56, 0.68], [0.52, 0.7], [0.49, 0.6], [0.47, 0.5]]);
  const handle = new TorusGeometry(0.17, 0.05, 8, 16).rotateX(TURN / 4).translate(0.66, 0, 0.44);
  const disc = (radius: number, x: number, y: number, z: number): BufferGeometry =>
    new CircleGeometry(radius, 24).translate(x, y, z);
  const heart = [
    disc(0.135, -0.095, -0.07, 0.61),
    disc(0.135, 0.095, -0.07, 0.61),
    new CircleGeometry(0.22, 4).scale(0.95, 1, 1).translate(0, 0.02, 0.61),
  ];
  return joined(
    plate(TEAL, CHINA).scale(0.88, 0.88, 0.88),
    painted(cup, TEAL, glaze),
    painted(handle.rotateZ(0.55), TEAL, glaze),
    painted(disc(0.5, 0, 0, 0.59), '#6b3a1c', matt, 0),
    painted(disc(0.41, 0, 0, 0.6), '#b9793f', matt, 0),
    ...heart.map((part) => painted(part, '#fdf0d5', matt, 0)),
    spoon().rotateZ(-1.05).translate(-0.4, 0.55, 0.15),
  );
}

function spoon(): BufferGeometry {
  const bowl = new SphereGeometry(0.1, 14, 8).scale(1, 1.5, 0.35).translate(0, -0.32, 0);
  const stem = new CapsuleGeometry(0.034, 0.6, 3, 8).scale(1, 1, 0.5).translate(0, 0.14, 0.02);
  return joined(painted(bowl, STEEL, metal), painted(stem, STEEL, metal));
}

export function doughnut(): BufferGeometry {
  const [ring, thickness, middle] = [0.38, 0.23, 0.27];
  const dice = new Dice(luckOf(3));
  const sprinkles = around(22, (angle) => {
    const lean = dice.between(-0.75, 0.75);
    const sprinkle = new CapsuleGeometry(0.018, 0.07, 1, 5)
      .rotateZ(dice.between(0, TURN))
      .translate(0, 0, thickness)
      .rotateY(lean)
      .translate(ring, 0, middle + 0.04)
      .rotateZ(angle);
    return painted(sprinkle, dice.pick([CHINA, GOLD, TEAL, '#7fc4ff']), matt, 0);
  });
  const dough = new TorusGeometry(ring, thickness, 12, 32).translate(0, 0, middle);
  const icing = new TorusGeometry(ring, thickness - 0.01, 12, 32).translate(0, 0, middle + 0.045);
  return joined(
    plate(CHINA, '#cf3a2c').scale(0.95, 0.95, 0.95),
    painted(dough, '#eeb060'),
    painted(icing, '#ff86b8', glaze),
    ...sprinkles,
  );
}

export function pottedPlant(): BufferGeometry {
  // biome-ignore format: a profile reads best on a line
  const pot = lathed([[0, 0.01], [0.34, 0.01], [0.39, 0.1], [0.47, 0.5], [0.54, 0.53], [0.55, 0.68], [0.48, 0.7], [0.45, 0.6]], 24);
  const whorl = (leaves: number, length: number, rise: number, colour: string): BufferGeometry[] =>
    around(leaves, (angle) => {
      const leaf = new SphereGeometry(length / 2, 10, 6)
        .scale(1, 0.52, 0.24)
        .translate(length / 2, 0, 0);
      return painted(
        leaf
          .rotateY(-rise)
          .rotateZ(angle + rise)
          .translate(0, 0, 0.66),
        colour,
        glaze,
      );
    });
  return joined(
    painted(pot, '#d9713f'),
    painted(new CircleGeometry(0.47, 16).translate(0, 0, 0.62), '#3b2417', matt, 0),
    ...whorl(8, 0.72, 0.3, '#3f9a5c'),
    ...whorl(6, 0.6, 0.72, '#5fb872'),
    ...whorl(4, 0.5, 1.15, '#95d68c'),
  );
}

/** The bell on the counter. */
export function bell(): BufferGeometry {
  // biome-ignore format: a profile reads best on a line
  const foot = lathed([[0, 0.01], [0.46, 0.01], [0.5, 0.06], [0.46, 0.12], [0, 0.13]], 24);
  return joined(
    painted(foot, '#5a3620', glaze),
    dome(STEEL).scale(0.4, 0.4, 0.48).translate(0, 0, 0.13),
  );
}

/** Its radius is 1. */
export function cloche(): BufferGeometry {
  return dome(STEEL, 48);
}

function dome(colour: string, sides = 24): BufferGeometry {
  // biome-ignore format: a profile reads best on a line
  const lid = lathed([[0.9, 0.01], [1, 0.02], [1, 0.05], [0.86, 0.08], [0.83, 0.24], [0.72, 0.47], [0.43, 0.65], [0, 0.7]], sides);
  // biome-ignore format: a profile reads best on a line
  const knob = lathed([[0.1, 0.69], [0.05, 0.74], [0.1, 0.8], [0.12, 0.86], [0.08, 0.92], [0, 0.94]], 16);
  const band = new TorusGeometry(0.845, 0.028, 6, sides).translate(0, 0, 0.11);
  return joined(
    painted(lid, colour, metal),
    painted(band, GOLD, metal, 0),
    painted(knob, GOLD, metal),
  );
}
