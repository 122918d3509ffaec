import type { ThreeElements } from '@react-three/fiber';
import { useThree } from '@react-three/fiber';
import type { ReactNode } from 'react';
import type { ShaderMaterial, Texture } from 'three';
import { BackSide, PlaneGeometry, RepeatWrapping } from 'three';
import type { Extent } from '../../layout/geometry.ts';
import { Model, sceneMaterial } from '../model.ts';
import { paintedTexture } from '../painting.ts';
import { useOwned } from '../sceneView.ts';

/** It lies on its card, and so is drawn after that. */
const ORDER = 3;

type PictureProps = {
  readonly image: HTMLImageElement;
  readonly size: Extent;
  /** The side of one copy of the image, in tiles, and in pixels at most. A larger size repeats it. */
  readonly side: number;
  readonly pixels: number;
} & Omit<ThreeElements['primitive'], 'object'>;

/** An image that is printed on something flat. It faces up, and shows nothing from behind. */
export function Picture({
  image,
  size: { width, height },
  side,
  pixels,
  ...placement
}: PictureProps): ReactNode {
  const dpr = useThree((state) => state.viewport.dpr);
  const texels = 16 * Math.ceil((1.4 * pixels * dpr) / 16);
  const model = useOwned(() => {
    const print = paintedTexture(texels, texels, (context) => {
      context.imageSmoothingQuality = 'high';
      context.drawImage(image, 0, 0, texels, texels);
    });
    if (width > side) print.wrapS = print.wrapT = RepeatWrapping;
    print.premultiplyAlpha = true;
    const picture = new Model();
    picture.addPart(new PlaneGeometry(width, height), pictureMaterial(print, side), ORDER);
    return picture;
  }, [image, texels, width, height, side]);

  return <primitive object={model} {...placement} />;
}

function pictureMaterial(print: Texture, side: number): ShaderMaterial {
  return sceneMaterial({
    side: BackSide,
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
    uniforms: { print: { value: print }, side: { value: side } },
    vertexShader: /* glsl */ `
      uniform float side;
      varying vec2 spot;
      void main() {
        spot = 0.5 + position.xy / side;
        gl_Position = project(onTable(position));
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D print;
      varying vec2 spot;
      void main() {
        gl_FragColor = texture2D(print, spot, -0.7);
      }`,
  });
}
