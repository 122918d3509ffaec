/** How a grade of bot plays. All but the times are chances, from 0 to 1. */
export interface Temper {
  /** How long it studies a basic card, takes over each move, and stands still when it hesitates. */
  readonly studyMs: number;
  readonly moveMs: number;
  readonly pauseMs: number;
  /** Of hesitating before a move, and before a serve. */
  readonly pauses: number;
  readonly secondLooks: number;
  /** Of making any fold instead of the right one. */
  readonly wrongTurns: number;
  /** Of folding on when an ordered dish is buried for good. */
  readonly oversights: number;
  /** Of serving a wrong cloth that shows the right number of dishes. */
  readonly rashServes: number;
}

/** docs/playing.md gives the times and the odds that follow from these. */
export const TEMPERS = {
  trainee: {
    studyMs: 6500,
    moveMs: 3600,
    pauseMs: 4500,
    pauses: 0.16,
    secondLooks: 0.45,
    wrongTurns: 0.3,
    oversights: 0.5,
    rashServes: 0.5,
  },
  cook: {
    studyMs: 3200,
    moveMs: 2200,
    pauseMs: 3000,
    pauses: 0.1,
    secondLooks: 0.3,
    wrongTurns: 0.16,
    oversights: 0.4,
    rashServes: 0.3,
  },
  chef: {
    studyMs: 1900,
    moveMs: 1200,
    pauseMs: 2000,
    pauses: 0.07,
    secondLooks: 0.2,
    wrongTurns: 0.09,
    oversights: 0.3,
    rashServes: 0.2,
  },
  master: {
    studyMs: 1100,
    moveMs: 620,
    pauseMs: 1300,
    pauses: 0.04,
    secondLooks: 0.1,
    wrongTurns: 0.04,
    oversights: 0.2,
    rashServes: 0.1,
  },
} satisfies Record<string, Temper>;
