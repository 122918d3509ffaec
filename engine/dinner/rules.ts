// The numbers of Dinner service that players are told.

export const SERVICE_SECONDS = 180;
export const UNTIMED_ORDERS = 12;
export const RAIL_PLACES = 3;
export const HIGHEST_MULTIPLIER = 4;
export const WRONG_SERVE_MS = 3000;
export const TIP_FOR_A_FOLD = 5;
