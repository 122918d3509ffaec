export const log: Pick<Console, 'info' | 'warn' | 'error'> = console;

/** Called once, before anything is logged. */
export function startLog(_folder: string): void {}
