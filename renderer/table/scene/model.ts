import {
  BufferGeometry,
  DoubleSide,
  Group,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Texture,
} from 'three';
import { thingOf } from './thing.ts';

export type Part = Mesh<BufferGeometry, ShaderMaterial>;

/** For the materials that look different at high contrast. The painter sets it. */
export const CONTRAST_UNIFORMS = { hasHighContrast: { value: false } };

/**
 * The first material to be drawn with each pair of shaders. It is never freed, so that their program
 * is compiled once, and not again for every match: a driver may keep memory for each compilation.
 */
const keepers = new Map<string, ShaderMaterial>();

/** Programs go with their context, so the next ones need new keepers. */
export function forgetPrograms(): void {
  keepers.clear();
}

function shadersOf({ defines, vertexShader, fragmentShader }: ShaderMaterial): string {
  return JSON.stringify(defines) + vertexShader + fragmentShader;
}

/** Meshes that are made together and freed together, with their textures. */
export class Model extends Group {
  private readonly parts: Part[] = [];

  /** Parts that let light through are drawn by their `order`, after all others. */
  addPart(geometry: BufferGeometry, material: ShaderMaterial, order = 0): Part {
    const part = new Mesh(geometry, material);
    part.frustumCulled = false;
    part.renderOrder = order;

    material.onBeforeCompile = () => {
      if (!keepers.has(shadersOf(material))) keepers.set(shadersOf(material), material);
    };
    this.parts.push(part);
    this.add(part);
    return part;
  }

  override dispose(): void {
    super.dispose();
    for (const { geometry, material } of this.parts) {
      geometry.dispose();
      if (![...keepers.values()].includes(material)) material.dispose();
      for (const { value } of Object.values(material.uniforms))
        if (value instanceof Texture) value.dispose();
    }
  }
}

/** `project` takes a point of the table, and the height by which it hides others or is hidden. */
const PROJECT_SHADER = /* glsl */ `
  uniform mat4 toWindow;
  vec3 onTable(vec3 point) {
    return (modelMatrix * vec4(point, 1.0)).xyz;
  }
  vec4 project(vec3 point, float depth) {
    vec4 seen = toWindow * vec4(point, 1.0);
    seen.z = toWindow[2][2] * depth;
    return projectionMatrix * seen;
  }
  vec4 project(vec3 point) {
    return project(point, point.z);
  }`;

/** A two-sided material for the parts of a `Thing`. Its vertex shader can `project`. */
export function sceneMaterial(parameters: ShaderMaterialParameters): ShaderMaterial {
  const material = new ShaderMaterial({
    side: DoubleSide,
    forceSinglePass: true,
    ...parameters,
    uniforms: { toWindow: { value: null }, ...CONTRAST_UNIFORMS, ...parameters.uniforms },
    vertexShader: PROJECT_SHADER + parameters.vertexShader,
  });
  material.onBeforeRender = (_renderer, _scene, _camera, _geometry, part) => {
    material.uniforms.toWindow.value = thingOf(part)?.toWindow;
    material.uniformsNeedUpdate = true;
  };
  return material;
}

/** Two triangles on the corners north-west, north-east, south-west and south-east. */
const QUAD = [0, 1, 2, 1, 3, 2];

/** A geometry with room for so many separate quads, of four vertices each. */
export function quads(most: number): BufferGeometry {
  const corners = Array.from({ length: most }, (_, quad) =>
    QUAD.map((corner) => 4 * quad + corner),
  );
  return new BufferGeometry().setIndex(corners.flat());
}

export function showQuads(geometry: BufferGeometry, count: number): void {
  geometry.setDrawRange(0, QUAD.length * count);
}

/** One lamp hangs to the north-west. Things are lit as seen from the south, whatever the camera does. */
export const LIGHT_SHADER = /* glsl */ `
  const vec3 TO_LAMP = normalize(vec3(-0.58, -0.34, 0.74));
  const vec3 TO_EYE = normalize(vec3(0.1, 0.6, 1.0));
  const vec3 HALFWAY = normalize(TO_LAMP + TO_EYE);

  // 1 on a level surface, and changing fastest there, so that the least ripple shows.
  float brightnessOf(vec3 normal) {
    float turned = dot(normal, TO_LAMP) - TO_LAMP.z;
    return 1.0 + 0.6 * turned / (1.0 + max(-0.75 * turned, 4.0 * turned));
  }

  // Blue fades fastest, so that shade is warm and not grey.
  vec3 warmed(float brightness) {
    return 1.0 + (brightness - 1.0) * vec3(0.88, 1.0, 1.16);
  }`;
