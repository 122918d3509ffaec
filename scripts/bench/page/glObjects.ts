import { spyOn } from './spy.ts';

export const GL_KINDS = ['Buffer', 'VertexArray', 'Texture', 'Program'] as const;

export type GlCounts = Record<(typeof GL_KINDS)[number], number>;

/** How many WebGL objects have been created and not deleted. */
export function countGlObjects(): () => GlCounts {
  const counts: GlCounts = { Buffer: 0, VertexArray: 0, Texture: 0, Program: 0 };
  const live = new WeakSet<object>();
  for (const kind of GL_KINDS) {
    spyOn(`create${kind}`, (_gl, _argument, created) => {
      live.add(created as object);
      counts[kind]++;
    });
    spyOn(`delete${kind}`, (_gl, deleted) => {
      if (live.delete(deleted as object)) counts[kind]--;
    });
  }
  return () => ({ ...counts });
}
