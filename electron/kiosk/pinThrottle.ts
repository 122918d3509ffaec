import { z } from 'zod';
import { log } from '../log.ts';
import { SavedFile } from '../storage/savedFile.ts';
import type { Unlocking } from './contract.ts';

/** The wait after each wrong try in a row. The last repeats, so a prank locks nobody out. */
const WAITS_S = [1, 2, 5, 15, 30, 60, 120, 300];
/** After this long without a try, earlier wrong tries no longer lengthen the wait. */
const RESET_AFTER_MS = 60 * 60_000;

/** Checks one PIN at a time, and after a wrong one refuses all tries for a while. */
export class PinThrottle {
  /** On the clock of `performance.now`, which nobody can set. */
  private blockedUntil = 0;
  private resetTimer?: NodeJS.Timeout;
  private isChecking = false;

  /** A restart begins the wait again, since the time between runs could be faked. */
  constructor(
    private wrongTries: number,
    private readonly save: (wrongTries: number) => void,
  ) {
    if (wrongTries > 0) this.beginWait();
  }

  async check(verify: () => Promise<boolean>): Promise<Unlocking> {
    if (this.isChecking) return { status: 'tooSoon', waitMs: this.waitMs };
    const leftMs = Math.ceil(this.blockedUntil - performance.now());
    if (leftMs > 0) return { status: 'tooSoon', waitMs: leftMs };

    // It counts as wrong until it is known to be right, so that pulling the plug gains nothing.
    clearTimeout(this.resetTimer);
    this.setWrongTries(this.wrongTries + 1);
    this.isChecking = true;
    const isRight = await verify().finally(() => {
      this.isChecking = false;
      this.beginWait();
    });
    if (!isRight) return { status: 'wrong', waitMs: this.waitMs };
    this.reset();
    return { status: 'unlocked' };
  }

  reset(): void {
    clearTimeout(this.resetTimer);
    this.setWrongTries(0);
    this.blockedUntil = 0;
  }

  private get waitMs(): number {
    return 1000 * WAITS_S[Math.min(Math.max(this.wrongTries, 1), WAITS_S.length) - 1];
  }

  private beginWait(): void {
    this.blockedUntil = performance.now() + this.waitMs;
    this.resetTimer = setTimeout(() => this.reset(), RESET_AFTER_MS).unref();
  }

  private setWrongTries(wrongTries: number): void {
    this.wrongTries = wrongTries;
    this.save(wrongTries);
  }
}

const VERSION = 1;
const MAX_BYTES = 1000;
const recordSchema = z.object({ version: z.int(), wrongTries: z.int().min(0) });

/**
 * kiosk-lock.json: the count of wrong PINs, which is not copied to other machines with the
 * settings. It is written once the kiosk has been set up, so even a damaged one shows that it has
 * been.
 */
export class LockFile {
  readonly wasSetUp: boolean;
  readonly wrongTries: number;
  private readonly file: SavedFile;
  private readonly isNewer: boolean;

  constructor(folder: string) {
    this.file = new SavedFile(folder, 'kiosk-lock', MAX_BYTES);
    const records = [
      readRecord(() => this.file.read()),
      readRecord(() => this.file.readLastGood()),
    ];
    const record = records.find((found) => typeof found === 'object');
    this.wasSetUp = records.some((found) => found !== 'missing');
    this.wrongTries = record?.wrongTries ?? 0;
    this.isNewer = (record?.version ?? VERSION) > VERSION;
  }

  save(wrongTries: number): void {
    if (this.isNewer) return;
    try {
      this.file.write(JSON.stringify({ version: VERSION, wrongTries }));
    } catch (error) {
      log.warn('The count of wrong PINs cannot be saved', error);
    }
  }
}

function readRecord(
  read: () => string | null,
): z.infer<typeof recordSchema> | 'missing' | 'damaged' {
  try {
    const text = read();
    return text === null ? 'missing' : recordSchema.parse(JSON.parse(text));
  } catch {
    return 'damaged';
  }
}
