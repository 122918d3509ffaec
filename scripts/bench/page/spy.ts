type Gl = WebGL2RenderingContext;

export const DRAW_METHODS = [
  'drawArrays',
  'drawArraysInstanced',
  'drawElements',
  'drawElementsInstanced',
  'drawRangeElements',
] as const;

/** Calls back after each call of a WebGL method, in every context. */
export function spyOn(
  method: keyof Gl,
  onCall: (gl: Gl, firstArgument: unknown, result: unknown) => void,
): void {
  const { prototype } = WebGL2RenderingContext;
  const original = prototype[method] as (...args: unknown[]) => unknown;
  Object.assign(prototype, {
    [method](this: Gl, ...args: unknown[]) {
      const result = original.apply(this, args);
      onCall(this, args[0], result);
      return result;
    },
  });
}
