/** As `YYYY-MM-DD`, where the computer stands. */
export function localDate(date: Date): string {
  const asIfUtc = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  return new Date(asIfUtc).toISOString().slice(0, 10);
}

export function today(): string {
  return localDate(new Date());
}
