// These run in the image decoder's page, which gets their source text, so each must be self-
// contained.

import type { Framing, Thumbnail } from './framing.ts';

/**
 * Decodes a picture, the right way up, onto the page's canvas, and returns a thumbnail.
 * Null if it cannot be decoded.
 */
export function decode(url: string): Promise<Thumbnail | null> {
  const DECODED_SIDE = 1280;
  const THUMBNAIL_SIDE = 160;

  function drawScaled(
    source: HTMLImageElement | HTMLCanvasElement,
    canvas: HTMLCanvasElement,
    side: number,
  ): CanvasRenderingContext2D {
    const scale = side / Math.max(source.width, source.height);
    canvas.width = Math.max(1, Math.round(source.width * scale));
    canvas.height = Math.max(1, Math.round(source.height * scale));
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('A canvas could not be painted');
    context.imageSmoothingQuality = 'high';
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    return context;
  }

  const image = Object.assign(new Image(), { src: url });
  return new Promise((resolve, reject) =>
    Object.assign(image, { onload: resolve, onerror: reject }),
  )
    .then(() => {
      const [decoded, thumbnail] = document.querySelectorAll('canvas');
      drawScaled(image, decoded, DECODED_SIDE);
      const context = drawScaled(decoded, thumbnail, THUMBNAIL_SIDE);
      const { width, height, data } = context.getImageData(0, 0, thumbnail.width, thumbnail.height);
      return { width, height, pixels: data };
    })
    .catch(() => null);
}

/** Frames the picture that was last decoded, and returns it as WebP in base64. */
export function render({ width, height, place, plate, outline }: Framing): string {
  const INK = '#3b2417';
  const PLATE_WHITE = '#fffdf7';
  const [decoded] = document.querySelectorAll('canvas');
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('A canvas could not be painted');
  context.imageSmoothingQuality = 'high';

  const drawPicture = (x: number, y: number): void =>
    context.drawImage(decoded, place.x + x, place.y + y, place.width, place.height);
  const fillDisc = (radius: number, colour: string): void => {
    context.beginPath();
    context.arc(width / 2, height / 2, radius, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  };

  if (plate) {
    fillDisc(width / 2 - 1, INK);
    fillDisc((width / 2 + plate.radius) / 2, PLATE_WHITE);
    fillDisc(plate.radius, plate.colour ?? PLATE_WHITE);
    context.clip();
  }
  if (outline) {
    for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 6)
      drawPicture(outline * Math.cos(turn), outline * Math.sin(turn));
    context.globalCompositeOperation = 'source-in';
    fillDisc(width, INK);
    context.globalCompositeOperation = 'source-over';
  }
  drawPicture(0, 0);
  return canvas.toDataURL('image/webp', 0.92).split(',')[1];
}
