const MINUTES_A_DAY = 24 * 60;
const QUARTER = 15;

/** By whole hours, round the clock. Times are `HH:MM`. */
export function hoursLater(time: string, hours: number): string {
  return timeOf(minutesOf(time) + 60 * hours);
}

/** To the next quarter of an hour, or the one before: 08:20 goes to 08:30 or 08:15. */
export function nextQuarter(time: string, way: 1 | -1): string {
  const quarters = minutesOf(time) / QUARTER;
  return timeOf(QUARTER * (way > 0 ? Math.floor(quarters) + 1 : Math.ceil(quarters) - 1));
}

function minutesOf(time: string): number {
  const [hours, minutes] = time.split(':').map(Number);
  return 60 * hours + minutes;
}

function timeOf(minutes: number): string {
  const ofDay = (minutes + MINUTES_A_DAY) % MINUTES_A_DAY;
  return [Math.floor(ofDay / 60), ofDay % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
