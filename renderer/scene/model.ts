import {
  type BufferGeometry,
  DoubleSide,
  Group,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Texture,
} from 'three';
import { CONTRAST_UNIFORMS } from './contrast.ts';
import { LENS_SHADER, LENS_UNIFORMS } from './lens.ts';

export type Part = Mesh<BufferGeometry, ShaderMaterial>;

/** What is drawn when. */
export const LAYERS = {
  moving: 0,
  /** While the camera is overhead, these are drawn once into a picture of the table. */
  still: 1,
  picture: 2,
} as const;

/**
 * The first material to be drawn with each pair of shaders. It is never freed, so that their program
 * is compiled once, and not again for every match: a driver may keep memory for each compilation.
 */
const keepers = new Map<string, ShaderMaterial>();

/** Programs go with their context, so the next ones need new keepers. */
export function forgetPrograms(): void {
  keepers.clear();
}

function shadersOf({ vertexShader, fragmentShader }: ShaderMaterial): string {
  return vertexShader + fragmentShader;
}

/** Meshes that are made together and freed together, with their textures. */
export class Model extends Group {
  private readonly parts: Part[] = [];

  constructor(private readonly layer: number = LAYERS.moving) {
    super();
  }

  /** Parts that let light through are drawn by their `order`, after all others. */
  addPart(geometry: BufferGeometry, material: ShaderMaterial, order = 0): Part {
    const part = new Mesh(geometry, material);
    part.frustumCulled = false;
    part.renderOrder = order;
    part.layers.set(this.layer);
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
      if (keepers.get(shadersOf(material)) !== material) material.dispose();
      for (const { value } of Object.values(material.uniforms))
        if (value instanceof Texture) value.dispose();
    }
  }
}

/** A two-sided material whose vertex shader can `project`. */
export function sceneMaterial(parameters: ShaderMaterialParameters): ShaderMaterial {
  return new ShaderMaterial({
    side: DoubleSide,
    ...parameters,
    uniforms: { ...LENS_UNIFORMS, ...CONTRAST_UNIFORMS, ...parameters.uniforms },
    vertexShader: LENS_SHADER + parameters.vertexShader,
  });
}
