import { z } from 'zod';

export type Reading<T> =
  | { readonly status: 'read'; readonly value: T }
  | { readonly status: 'newer' }
  /** `cause` is for developers. `key` is the path of the wrong value, if it is JSON at all. */
  | { readonly status: 'damaged'; readonly cause: string; readonly key?: string };

/** How one kind of saved data becomes text, and back. */
export interface Format<T> {
  read(text: string): Reading<T>;
  write(value: T): string;
}

/**
 * JSON whose `version` key is at most `version`. The schema has that key too, and turns any older
 * version into today's. With an `indent` of 0 the text is one line.
 */
export function versionedJson<T>(version: number, schema: z.ZodType<T>, indent = 2): Format<T> {
  const newer = z.object({ version: z.number().gt(version) });
  const check = (json: unknown): Reading<T> => {
    if (newer.safeParse(json).success) return { status: 'newer' };
    const result = schema.safeParse(json);
    if (result.success) return { status: 'read', value: result.data };
    const [{ path, message }] = result.error.issues;
    const key = path.join('.');
    return { status: 'damaged', cause: [key, message].filter(Boolean).join(': '), key };
  };
  return {
    read(text) {
      try {
        // Trimming also drops the byte-order mark that some editors add.
        return check(JSON.parse(text.trim()));
      } catch (error) {
        // Also if a schema's own code trips, or the file would stop every start.
        return { status: 'damaged', cause: (error as Error).message };
      }
    },
    write: (value) => `${JSON.stringify(value, null, indent)}\n`,
  };
}
