import { useGame } from '../game.ts';
import { withRecordsOf } from '../matchRecords.ts';
import { changeProfiles, useProfiles } from '../profiles.ts';

/** Enters matches and serves in their players' profiles, for the life of the window. */
export function connectRecords(): void {
  useGame.subscribe(({ table }, { table: before }) => {
    if (!table || table.match.phase.name === before?.match.phase.name) return;
    const profiles = withRecordsOf(useProfiles.getState(), table.match, table.guests);
    if (profiles !== useProfiles.getState()) changeProfiles(() => profiles);
  });
}
