/** True under `npm run test:full`. Tests that are long by nature run only a sample without it. */
export const IS_FULL_RUN: boolean = process.env.CREASE_CAFE_FULL_TESTS === 'yes';
