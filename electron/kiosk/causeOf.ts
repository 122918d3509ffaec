import { faultOf } from '../storage/faults.ts';

const CAUSES: Readonly<Record<string, string | undefined>> = {
  full: 'the disk is full',
  readOnly: 'the disk is read-only',
  forbidden: 'the system does not allow it',
};

/** Why the disk refused, for the operator. */
export function causeOf(error: unknown): string {
  const { fault, detail } = faultOf(error);
  return CAUSES[fault] ?? detail;
}
