import type { StoreApi } from 'zustand/vanilla';
import type { Format, Reading } from '../../../engine/formats/format.ts';
import type { Outcome, SavedName, StorageFault } from '../../platform/shell.ts';
import type { Stop } from '../../platform/store.ts';
import type { Services } from '../services.ts';

const RETRY_MS = 15_000;

/** What the disk said, or what is wrong with the text. With `wrongValue`, the detail is its key. */
type Cause = StorageFault | { readonly fault: 'garbled' | 'wrongValue'; readonly detail: string };

/** Something that the player should know about saved data. */
export interface StorageProblem {
  readonly data: SavedName;
  /** Of damaged data, `restored` had a last good copy, and `damaged` had none. */
  readonly kind: 'restored' | 'damaged' | 'newer' | 'unreadable' | 'unsaved';
  readonly cause?: Cause;
  /** The name under which damaged data is kept. */
  readonly keptAs?: string;
}

type Finding<T> =
  | Exclude<Reading<T>, { status: 'damaged' }>
  | { readonly status: 'absent' }
  | { readonly status: 'damaged' | 'unreadable'; readonly cause: Cause };

/** One kind of saved data. Nothing here throws: what goes wrong is told to the player. */
export class SavedFile<T> {
  /** False until `load` has made sure that saving overwrites nothing that could not be read. */
  private maySave = false;
  private isFailing = false;
  private cancelRetry: Stop = () => {};

  constructor(
    private readonly name: SavedName,
    private readonly format: Format<T>,
    private readonly services: Pick<Services, 'storage' | 'clock'>,
    /** The oldest first. */
    private readonly problems: StoreApi<readonly StorageProblem[]>,
  ) {}

  /** Null if there is nothing, or nothing that can be used. */
  async load(): Promise<T | null> {
    this.cancelRetry();
    const found = await this.find('readSaved');
    if (found.status === 'damaged') return this.recover(found.cause);
    return this.accept(found);
  }

  /** Does nothing before `load` has ended. What the disk refuses is tried again until it is taken. */
  save(value: T): void {
    if (!this.maySave) return;
    this.cancelRetry();
    const cancelRetry = this.services.clock.after(RETRY_MS, () => this.save(value));
    this.cancelRetry = cancelRetry;
    void this.services
      .storage('writeSaved', this.name, this.format.write(value))
      .then((outcome) => {
        if (!outcome.fault) cancelRetry();
        this.note(outcome);
      });
  }

  /** For a value that its format has no room for. What was saved before stays. */
  refuseAsTooLarge(): void {
    this.note({ fault: 'tooLarge', detail: '' });
  }

  /** Removes the last good copy too. Does nothing before `load` has ended. */
  erase(): void {
    if (!this.maySave) return;
    this.cancelRetry();
    // A full disk lets things be erased, so success says nothing of whether saving works again.
    void this.services
      .storage('eraseSaved', this.name)
      .then((outcome) => outcome.fault && this.note(outcome));
  }

  private async find(call: 'readSaved' | 'readLastGood'): Promise<Finding<T>> {
    const text = await this.services.storage(call, this.name);
    if (text.fault) {
      return { status: text.fault === 'tooLarge' ? 'damaged' : 'unreadable', cause: text };
    }
    if (text.value === null) return { status: 'absent' };
    const reading = this.format.read(text.value);
    if (reading.status !== 'damaged') return reading;
    const { key = '' } = reading;
    return { status: 'damaged', cause: { fault: key ? 'wrongValue' : 'garbled', detail: key } };
  }

  private accept(found: Finding<T>): T | null {
    this.maySave = found.status === 'read' || found.status === 'absent';
    if (found.status === 'newer') this.tell({ kind: 'newer' });
    if (found.status === 'unreadable') this.tell({ kind: 'unreadable', cause: found.cause });
    if (found.status !== 'read') return null;
    void this.services.storage('markSavedGood', this.name);
    return found.value;
  }

  private async recover(cause: Cause): Promise<T | null> {
    const copy = await this.find('readLastGood');
    const kind = copy.status === 'read' ? 'restored' : 'damaged';
    const aside = await this.services.storage('setSavedAside', this.name);
    this.tell({ kind, cause, keptAs: aside.fault ? undefined : aside.value });
    // A damaged copy has now taken the file's place, and must go the same way.
    const last =
      !aside.fault && copy.status === 'damaged'
        ? await this.services.storage('setSavedAside', this.name)
        : aside;
    if (!last.fault) return this.accept(copy.status === 'damaged' ? { status: 'absent' } : copy);
    this.maySave = false;
    this.tell({ kind: 'unsaved', cause: last });
    return copy.status === 'read' ? copy.value : null;
  }

  /** A disk that keeps refusing is told of once. */
  private note(outcome: Outcome<void>): void {
    if (outcome.fault && !this.isFailing) this.tell({ kind: 'unsaved', cause: outcome });
    if (!outcome.fault && this.isFailing) this.withdraw('unsaved');
    this.isFailing = outcome.fault !== null;
  }

  private tell(problem: Omit<StorageProblem, 'data'>): void {
    this.withdraw(problem.kind);
    this.problems.setState((told) => [...told, { ...problem, data: this.name }], true);
  }

  private withdraw(kind: StorageProblem['kind']): void {
    const isOther = (told: StorageProblem): boolean =>
      told.data !== this.name || told.kind !== kind;
    this.problems.setState((told) => told.filter(isOther), true);
  }
}
