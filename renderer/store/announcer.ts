import type { Match } from '../../engine/match/match.ts';
import type { MatchCue } from '../audio/cue.ts';
import { beatsOf, cuesBetween } from '../audio/matchCues.ts';
import type { Clock } from '../referee/clock.ts';
import type { Referee } from '../referee/referee.ts';

/** A beat that is later than this, after a stall, is left out. */
const LATEST_BEAT_MS = 200;

/** Follows one match, and calls out each of its cues once, as it happens. */
export class Announcer {
  private heard: Match;
  private lastBeatAt = -Infinity;
  private cancelBeat: () => void = () => {};

  constructor(
    readonly referee: Referee,
    private readonly clock: Clock,
    private readonly announce: (cue: MatchCue) => void,
  ) {
    this.heard = referee.match;
  }

  /** To be called whenever the referee has news. */
  follow(): void {
    const { match } = this.referee;
    for (const cue of cuesBetween(this.heard, match)) this.announce(cue);
    this.heard = match;
    this.keepTime();
  }

  dismiss(): void {
    this.cancelBeat();
  }

  private keepTime(): void {
    this.cancelBeat();
    if (this.referee.isPaused) return;
    const now = this.referee.now();
    const since = Math.max(this.lastBeatAt, now - LATEST_BEAT_MS);
    const beat = beatsOf(this.heard).find(({ at }) => at > since);
    if (!beat) return;
    if (beat.at > now) {
      this.cancelBeat = this.clock.after(beat.at - now, () => this.keepTime());
    } else {
      this.lastBeatAt = beat.at;
      this.announce(beat.cue);
      this.keepTime();
    }
  }
}
