import path from 'node:path';
import type { Refusal } from './contract.ts';
import type { Darkroom } from './darkroom.ts';
import type { Treatment } from './framing.ts';
import { readOriginal, stampOf } from './pictureFile.ts';
import { type Print, printOf, readCopy } from './prints.ts';
import { refusalOf } from './unfit.ts';

/** Several hundred pictures can be looked through before the first is forgotten. */
const MOST_REMEMBERED = 400;

export type Outcome = Print | Refusal;

export function isPrint(outcome: Outcome): outcome is Print {
  return 'bytes' in outcome;
}

/** Turns files into prints, and remembers the outcome for as long as a file stays the same. */
export class Fitter {
  private readonly outcomes = new Map<string, Outcome>();

  constructor(private readonly darkroom: Pick<Darkroom, 'fit'>) {}

  async fit(file: string, treatment: Treatment): Promise<Outcome> {
    const refuse = (error: unknown): Refusal => refusalOf(path.basename(file), error);
    const stamp = await stampOf(file).catch(refuse);
    if (typeof stamp !== 'string') return stamp;
    const key = `${treatment} ${stamp}`;
    const outcome = this.outcomes.get(key) ?? (await this.print(file, treatment).catch(refuse));
    // The right to read a file can be given without changing it.
    if (isPrint(outcome) || outcome.flaw !== 'unreadable') this.remember(key, outcome);
    return outcome;
  }

  /** Makes it the newest, and so the last to be forgotten. */
  private remember(key: string, outcome: Outcome): void {
    this.outcomes.delete(key);
    this.outcomes.set(key, outcome);
    const [oldest] = this.outcomes.keys();
    if (this.outcomes.size > MOST_REMEMBERED) this.outcomes.delete(oldest);
  }

  printAt(url: string): Print | undefined {
    return [...this.outcomes.values()].filter(isPrint).find((print) => print.url === url);
  }

  forgetAll(): void {
    this.outcomes.clear();
  }

  private async print(file: string, treatment: Treatment): Promise<Print> {
    const kind = treatment === 'logo' ? 'logo' : 'dish';
    const copy = await readCopy(file, kind);
    return copy ?? printOf(await this.darkroom.fit(() => readOriginal(file), treatment), kind);
  }
}
