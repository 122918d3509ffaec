import type { z } from 'zod';

/** For each of some calls, the arguments that it takes and what it does. */
export type Answers<Some> = {
  readonly [Name in keyof Some]: Some[Name] extends (...args: infer Args) => infer Result
    ? { readonly takes: z.ZodType<Args>; run(...args: Args): Result | Promise<Result> }
    : never;
};
