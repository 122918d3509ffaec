export const CLEAR = [0, 0, 0, 0];
export const WHITE = [255, 255, 255, 255];
export const RED = [200, 0, 0, 255];
export const photo = (x, y) => [(x * 97) % 256, (y * 53) % 256, (x * y) % 256, 255];

export function thumbnailOf(width, height, colourAt) {
  const pixels = Array.from({ length: width * height }, (_, at) =>
    colourAt(at % width, Math.floor(at / width)),
  );
  return { width, height, pixels: pixels.flat() };
}

/** A red box from 10 to 50 across and from 20 to 40 down, far from the middle of 160 by 120. */
export const boxOn = (backdrop) =>
  thumbnailOf(160, 120, (x, y) => (x >= 10 && x < 50 && y >= 20 && y < 40 ? RED : backdrop));
