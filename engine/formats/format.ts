export type Reading<T> =
  | { readonly status: 'read'; readonly value: T }
  | { readonly status: 'newer' }
  | { readonly status: 'damaged'; readonly cause: string };

/** How one kind of saved data becomes text, and back. */
export interface Format<T> {
  read(text: string): Reading<T>;
  write(value: T): string;
}
