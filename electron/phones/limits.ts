// The server refuses whatever is past these. The game and the phone's page keep within them.

export const MOST_PHONES = 32;
/** Phones that are connected from one address. */
export const MOST_PHONES_AT_ADDRESS = 4;
/** A browser opens several for one page. */
export const MOST_CONNECTIONS_AT_ADDRESS = 32;
export const MOST_MESSAGE_BYTES = 2000;
export const CODE_DIGITS = 6;
/** A phone's own time for what it did is believed this far back from its arrival. */
export const BELIEVED_MS = 250;

export interface Rate {
  /** So many may come at once. */
  readonly burst: number;
  readonly perSecond: number;
}

export const MESSAGES_OF_PHONE: Rate = { burst: 150, perSecond: 75 };
export const REQUESTS_OF_ADDRESS: Rate = { burst: 150, perSecond: 20 };
export const GUESSES_OF_ADDRESS: Rate = { burst: 5, perSecond: 0.1 };
/** Trying every typed code would take three weeks, from however many addresses. */
export const GUESSES_OF_ALL: Rate = { burst: 30, perSecond: 0.5 };
