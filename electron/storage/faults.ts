import type { StorageFault } from './contract.ts';
import { TooLargeError } from './savedFile.ts';

const FAULTS: Readonly<Record<string, StorageFault['fault'] | undefined>> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EROFS: 'readOnly',
  EACCES: 'forbidden',
  EPERM: 'forbidden',
};

/** Sorts what a `SavedFile` threw into the causes that can be put in plain words. */
export function faultOf(error: unknown): StorageFault {
  const { code = '', message: detail } = error as NodeJS.ErrnoException;
  return { fault: error instanceof TooLargeError ? 'tooLarge' : (FAULTS[code] ?? 'other'), detail };
}
