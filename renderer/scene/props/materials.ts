import {
  BackSide,
  FrontSide,
  type IUniform,
  type Matrix4,
  type ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import { LIGHT_SHADER } from '../light.ts';
import { sceneMaterial } from '../model.ts';

/** Where a thing stands on its mat. */
export type Pose = IUniform<Matrix4>;

/** A material whose vertex shader can `place` a point of the thing. */
function posedMaterial(pose: Pose, parameters: ShaderMaterialParameters): ShaderMaterial {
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

export function paintMaterial(pose: Pose): ShaderMaterial {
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

/** The far side of the thing, a little swollen, gives it the outline that the dishes have. */
export function inkMaterial(pose: Pose): ShaderMaterial {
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
export function blobMaterial(pose: Pose): ShaderMaterial {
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
