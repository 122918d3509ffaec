const MOST_REMEMBERED = 100;

/** Keeps an error that comes in every frame from pushing all else out of the log. */
export class Repeats {
  private readonly counts = new Map<string, number>();

  /** What to write, which is something only the 1st, 2nd, 4th, 8th… time. */
  lineFor(text: string): string | null {
    const count = (this.counts.get(text) ?? 0) + 1;
    if (count === 1 && this.counts.size >= MOST_REMEMBERED) this.counts.clear();
    this.counts.set(text, count);
    if (count === 1) return text;
    return Number.isInteger(Math.log2(count)) ? `(${count} times) ${text}` : null;
  }
}
