import { create } from 'zustand';
import {
  type BoardName,
  NO_RECORDS,
  onDate,
  RECORDS_FORMAT,
  type Records,
  withEntry,
  withPlay,
} from '../../../engine/formats/records.ts';
import { Saved } from '../saved.ts';
import { today } from '../today.ts';

/** Midnight is looked for, not waited for, since clocks are changed and computers sleep. */
const DATE_CHECK_MS = 30_000;

const saved = new Saved('records', RECORDS_FORMAT);

export const useRecords = create<Records>(() => NO_RECORDS);

export async function loadRecords(): Promise<void> {
  useRecords.setState((await saved.load()) ?? NO_RECORDS);
  const turnTheDay = (): void => useRecords.setState((records) => onDate(records, today()));
  turnTheDay();
  setInterval(turnTheDay, DATE_CHECK_MS);
}

export function enterScore(initials: string, points: number): void {
  change((records) => withEntry(records, { initials, points, date: today() }));
}

export function countPlay(players: number): void {
  change((records) => withPlay(records, today(), players));
}

export function clearBoard(board: BoardName): void {
  change((records) => ({ ...records, [board]: [] }));
}

function change(changed: (records: Records) => Records): void {
  useRecords.setState(changed);
  saved.save(useRecords.getState());
}
