import { loadCafe } from '../kiosk/cafe.ts';
import { loadKiosk } from '../kiosk/kiosk.ts';

export async function prepareKiosk(): Promise<void> {
  await loadKiosk();
  await loadCafe();
}
