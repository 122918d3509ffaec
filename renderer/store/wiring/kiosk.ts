import { connectAttract } from '../kiosk/attract.ts';
import { loadCafe } from '../kiosk/cafe.ts';
import { connectDoorLanguage } from '../kiosk/doorLanguage.ts';
import { connectHost } from '../kiosk/host.ts';
import { Idleness } from '../kiosk/idle.ts';
import { loadKiosk } from '../kiosk/kiosk.ts';
import { loadRecords } from '../kiosk/records.ts';
import { connectScores } from '../kiosk/scores.ts';
import { listenForSigns } from '../kiosk/signs.ts';
import { connectStage } from '../kiosk/stage.ts';
import { connectVisits } from '../kiosk/visit.ts';
import { Door } from './door.ts';

export async function prepareKiosk(): Promise<void> {
  await Promise.all([loadKiosk().then(loadCafe), loadRecords()]);
}

/** Makes the game look after itself, for the life of the window. */
export function connectKiosk(): void {
  const door = new Door();
  const idleness = new Idleness();
  listenForSigns((sign) => {
    door.take(sign);
    idleness.take(sign);
  });
  connectHost();
  connectScores();
  connectVisits();
  connectDoorLanguage();
  connectAttract();
  // Last, so that all the others hear of the first stage.
  connectStage();
}
