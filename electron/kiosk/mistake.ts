// A mistake is a code and its values, so that the page can show it in the café's language.

import en from '../../assets/locales/en.json' with { type: 'json' };
import { faultOf } from '../storage/savedFile.ts';
import type { Mistake } from './contract.ts';

export function mistake(code: Mistake['code'], values: Mistake['values'] = {}): Mistake {
  return { code, values };
}

/** Encodes a mistake as a schema's error message, because zod takes only a string there. */
export function rule(...what: Parameters<typeof mistake>): string {
  return JSON.stringify(mistake(...what));
}

/** Decodes what `rule` encoded. */
export function brokenRule({ message }: { message: string }): Mistake {
  return JSON.parse(message);
}

/** Why the disk refused. */
export function causeOf(error: unknown): Mistake {
  const { fault, detail } = faultOf(error);
  return fault === 'other' || fault === 'tooLarge' ? mistake('other', { detail }) : mistake(fault);
}

/** For the log. */
export function inEnglish({ code, values }: Mistake): string {
  return en.mistakes[code].replaceAll(/\{\{(\w+)\}\}/g, (_, name) => {
    const value = values[name];
    return typeof value === 'object' ? inEnglish(value) : String(value);
  });
}
