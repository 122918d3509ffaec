import {
  BackSide,
  type BufferGeometry,
  FrontSide,
  type IUniform,
  Matrix4,
  PlaneGeometry,
  type ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import { LIGHT_SHADER, Model, sceneMaterial } from '../model.ts';

/** Shadows are drawn after the mats. */
const SHADOW_ORDER = 2;

/** An object on the table, with an outline and a shadow. Both can be moved about the mat. */
export class Prop extends Model {
  readonly pose = new Matrix4();
  readonly shadowPose = new Matrix4();

  constructor(body: BufferGeometry, shadow: BufferGeometry, layer?: number) {
    super(layer);
    const pose: PoseUniform = { value: this.pose };
    this.addPart(body, paintMaterial(pose));
    this.addPart(body, outlineMaterial(pose));
    this.addPart(shadow, roundShadowMaterial({ value: this.shadowPose }), SHADOW_ORDER);
  }
}

/** The shadow of a round prop, cast away from the lamp. */
export function roundShadow(radius: number): BufferGeometry {
  return new PlaneGeometry(2.5 * radius, 2.5 * radius).translate(0.12 * radius, 0.1 * radius, 0);
}

/** Where a prop stands on its mat. */
type PoseUniform = IUniform<Matrix4>;

/** A material whose vertex shader can `place` a point of the prop. */
function posedMaterial(pose: PoseUniform, parameters: ShaderMaterialParameters): ShaderMaterial {
  return sceneMaterial({
    ...parameters,
    uniforms: { pose },
    vertexShader: /* glsl */ `
      uniform mat4 pose;
      void place(vec3 own) {
        vec3 point = (pose * vec4(own, 1.0)).xyz;
        gl_Position = project(point, point.z);
      }${parameters.vertexShader}`,
  });
}

function paintMaterial(pose: PoseUniform): ShaderMaterial {
  return posedMaterial(pose, {
    // With y running south, all faces are wound the other way.
    side: BackSide,
    vertexShader: /* glsl */ `
      attribute vec4 paint;
      varying vec4 colourAndShine;
      varying vec3 facing;
      void main() {
        colourAndShine = paint;
        facing = mat3(pose) * normal;
        place(position);
      }`,
    fragmentShader: /* glsl */ `${LIGHT_SHADER}
      varying vec4 colourAndShine;
      varying vec3 facing;
      void main() {
        vec3 normal = normalize(facing);
        float shine = colourAndShine.a;
        float glint = smoothstep(0.978, 0.99, dot(normal, HALFWAY));
        // Metal mirrors the room: a bright ceiling, dark walls and the warm table.
        float rise = reflect(-TO_EYE, normal).z - 0.25 * normal.x;
        vec3 room = mix(vec3(0.86, 0.72, 0.56), vec3(0.6, 0.62, 0.66), smoothstep(-0.6, -0.3, rise));
        room = mix(room, vec3(0.92 + 0.17 * rise), smoothstep(-0.22, 0.02, rise));
        vec3 light = mix(warmed(brightnessOf(normal)), room, smoothstep(0.5, 1.0, shine));
        gl_FragColor = vec4(mix(colourAndShine.rgb * light, vec3(1.0), 0.85 * glint * shine), 1.0);
      }`,
  });
}

/** Draws the back faces a little enlarged, which gives a prop an outline like the dishes have. */
function outlineMaterial(pose: PoseUniform): ShaderMaterial {
  return posedMaterial(pose, {
    side: FrontSide,
    vertexShader: /* glsl */ `
      attribute vec3 outward;
      void main() {
        place(position + 0.022 * outward);
      }`,
    fragmentShader: 'void main() { gl_FragColor = vec4(0.23, 0.14, 0.09, 1.0); }',
  });
}

/** A soft disc of shade on a plane, drawn below all that is higher than the plane. */
function roundShadowMaterial(pose: PoseUniform): ShaderMaterial {
  return posedMaterial(pose, {
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `
      varying vec2 spot;
      void main() {
        spot = 2.0 * uv - 1.0;
        place(position);
      }`,
    fragmentShader: /* glsl */ `
      varying vec2 spot;
      void main() {
        gl_FragColor = vec4(0.13, 0.06, 0.01, 0.42 * (1.0 - smoothstep(0.5, 1.0, length(spot))));
      }`,
  });
}
