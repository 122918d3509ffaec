// A mistake is a code and its particulars, so that the page can word it in the café's language.

import en from '../../assets/locales/en.json' with { type: 'json' };
import { faultOf } from '../storage/faults.ts';
import type { Mistake } from './contract.ts';

export function mistake(code: Mistake['code'], values: Mistake['values'] = {}): Mistake {
  return { code, values };
}

/** What a value must be, as a schema's error. Zod takes only text for that. */
export function rule(...what: Parameters<typeof mistake>): string {
  return JSON.stringify(mistake(...what));
}

export function brokenRule({ message }: { message: string }): Mistake {
  return JSON.parse(message);
}

/** Why the disk refused. */
export function causeOf(error: unknown): Mistake {
  const { fault, detail } = faultOf(error);
  return fault === 'other' || fault === 'tooLarge' ? mistake('other', { detail }) : mistake(fault);
}

export function distinct(mistakes: readonly Mistake[]): Mistake[] {
  return [...new Map(mistakes.map((each) => [inEnglish(each), each])).values()];
}

/** For the log. */
export function inEnglish({ code, values }: Mistake): string {
  return en.mistakes[code].replaceAll(/\{\{(\w+)\}\}/g, (_, name) => {
    const value = values[name];
    return typeof value === 'object' ? inEnglish(value) : String(value);
  });
}
