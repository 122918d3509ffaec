import { type BufferGeometry, Matrix4, PlaneGeometry } from 'three';
import { Model } from '../model.ts';
import { blobMaterial, inkMaterial, type Pose, paintMaterial } from './materials.ts';

/** After the mats. */
const SHADOW_ORDER = 2;

/** A painted thing with its outline and its shadow, each of which can be moved about its mat. */
export class Prop extends Model {
  readonly pose = new Matrix4();
  readonly shadowPose = new Matrix4();

  constructor(body: BufferGeometry, shadow: BufferGeometry, layer?: number) {
    super(layer);
    const pose: Pose = { value: this.pose };
    this.addPart(body, paintMaterial(pose));
    this.addPart(body, inkMaterial(pose));
    this.addPart(shadow, blobMaterial({ value: this.shadowPose }), SHADOW_ORDER);
  }
}

/** The shadow of a round thing, thrown away from the lamp. */
export function blob(radius: number): BufferGeometry {
  return new PlaneGeometry(2.5 * radius, 2.5 * radius).translate(0.12 * radius, 0.1 * radius, 0);
}
