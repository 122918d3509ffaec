import { Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { cameraOf, toPixels } from '../layout/mat.ts';
import { layOutTable } from '../layout/table.ts';
import { toWindowOf } from './thing.ts';

test.each([false, true])(
  'things are drawn where input expects them (table top: %s)',
  (isTableTop) => {
    const spot = { x: 0.3, y: 3.6, z: 0.7 };
    for (const { mat } of layOutTable({ width: 1280, height: 720 }, 3, isTableTop).seats) {
      const { x, y } = new Vector3()
        .copy(spot)
        .applyMatrix4(toWindowOf(cameraOf(mat), new Matrix4()));
      expect(toPixels(mat, spot)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
    }
  },
);
