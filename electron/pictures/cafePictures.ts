import { z } from 'zod';
import type { Answers } from '../gate.ts';
import type { Kiosk } from '../kiosk/kiosk.ts';
import type { PictureCalls } from './contract.ts';

export class CafePictures {
  readonly answers: Answers<PictureCalls>;

  constructor(folder: string, _kiosk: Kiosk) {
    this.answers = { listPictureFolders: { takes: z.tuple([]), run: () => [folder] } };
  }

  /** Null for an address that is not a picture's. */
  serve(_url: string): Promise<Response> | null {
    return null;
  }
}
