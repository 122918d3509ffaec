import type { PictureFlaw, Refusal } from './contract.ts';

/** A picture that cannot be used. */
export class Unfit extends Error {
  constructor(
    readonly flaw: PictureFlaw,
    readonly limit?: number,
  ) {
    super(`The picture is unfit: ${flaw}`);
  }
}

/** Whatever went wrong with a file, as something to tell the operator. */
export function refusalOf(file: string, error: unknown): Refusal {
  if (error instanceof Unfit) return { file, flaw: error.flaw, limit: error.limit };
  const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
  return { file, flaw: isMissing ? 'missing' : 'unreadable' };
}
