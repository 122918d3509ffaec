export interface Launch {
  readonly isKiosk: boolean;
  /** The language that the command line asked for. */
  readonly language: string | null;
}

const query = new URLSearchParams(location.search);

/** How the game was started. A browser cannot be locked, so it is never a kiosk. */
export const launch: Launch = {
  isKiosk: query.has('kiosk') && window.desktop !== undefined,
  language: query.get('lang'),
};
