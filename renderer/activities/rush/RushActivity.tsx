import type { ReactNode } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { bestRush, withRush } from '../../../engine/practice/progress.ts';
import {
  newRush,
  nextRushTickAt,
  type Rush,
  type RushAction,
  reduceRush,
  scoreToKeep,
  seedOfDay,
} from '../../../engine/practice/rush.ts';
import type { Activity, SeatedView } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import { TimedCuePlayer } from '../../app/sound.ts';
import type { MatchCue } from '../../audio/cue.ts';
import { countBefore, ticksBefore } from '../../audio/matchCues.ts';
import { DOUBLE_PRESS_MS } from '../../input/controls.ts';
import { ANY_DEVICE, type InputPolicy } from '../../input/policy.ts';
import { localDate, Stopwatch } from '../../platform/clock.ts';
import { derive, type Stop, type Store } from '../../platform/store.ts';
import { animationOf } from '../../seats/freeCloth.ts';
import { type PracticeCloth, practiceView, verdictCue } from '../practiceRound/practiceCloth.ts';
import { RushScreen } from './RushScreen.tsx';

interface RushState {
  readonly rush: Rush;
  readonly isPaused: boolean;
}

/** Runs the engine's rush in real time. That time stands still during a pause. */
export class RushActivity implements Activity {
  readonly state: StoreApi<RushState>;
  /** What there was to beat. */
  readonly bestBefore: number;
  readonly stopwatch: Stopwatch;
  readonly cloth: PracticeCloth;
  readonly view: Store<SeatedView>;
  readonly input: InputPolicy = {
    ...ANY_DEVICE,
    isRoundOn: () => isUnderWay(this.state.getState()),
  };
  readonly Screen = (): ReactNode => <RushScreen activity={this} />;
  /** The local date whose rush this is, or null for one with cards of its own. */
  private readonly date: string | null;
  private readonly beats: TimedCuePlayer;
  private cancelAlarm: Stop = () => {};
  private skippedAt = -Infinity;

  constructor(
    private readonly app: App,
    readonly kind: 'fresh' | 'today',
  ) {
    this.date = kind === 'today' ? localDate(app.clock.date()) : null;
    const seed = this.date ? seedOfDay(this.date) : app.newSeed();
    const rush = newRush(seed, app.preferences.getState().isUntimed);
    this.state = createStore<RushState>(() => ({ rush, isPaused: false }));
    this.bestBefore = bestRush(app.saved.progress, this.date);
    this.stopwatch = new Stopwatch(app.clock, () => app.stack.pause(null));
    this.beats = new TimedCuePlayer(app);
    this.cloth = this.newCloth();
    const table = practiceView(app, this.cloth, (get) => ({
      isCovered: isUnderCloche(get(this.state)),
    }));
    this.view = derive((get) => ({ ...get(table), isInPlay: isUnderWay(get(this.state)) }));
    this.setAlarms();
  }

  back(): void {
    const { rush, isPaused } = this.state.getState();
    if (rush.phase === 'over') this.app.stack.leave(this);
    else this.setPaused(!isPaused);
  }

  pause(): void {
    if (isUnderWay(this.state.getState())) this.setPaused(true);
  }

  end(): void {
    this.apply({ type: 'end' }, this.stopwatch.now());
  }

  playAgain(): void {
    this.app.stack.leave(this, new RushActivity(this.app, this.kind));
  }

  dispose(): void {
    this.stopwatch.stop();
    this.clearAlarms();
  }

  private newCloth(): PracticeCloth {
    const round = derive((get) => get(this.state).rush.round);
    const hand = derive((get) => get(round).hand);
    const mayFold = (): boolean => {
      const { rush, isPaused } = this.state.getState();
      return rush.phase === 'running' && !isPaused;
    };
    return {
      round,
      hand,
      animation: animationOf(hand, this.app.clock),
      mayFold,
      allows: () => true,
      act: (action, at) => {
        // The second half of a double press must not skip the next order too.
        const isRepeat = action.type === 'giveUp' && at - this.skippedAt < DOUBLE_PRESS_MS;
        if (!mayFold() || isRepeat) return;
        if (action.type === 'giveUp') this.skippedAt = at;
        this.apply(action, this.stopwatch.timeOf(at));
      },
    };
  }

  private setPaused(isPaused: boolean): void {
    if (isPaused) this.stopwatch.stop();
    else this.stopwatch.start();
    this.state.setState({ isPaused });
    this.setAlarms();
  }

  private apply(action: RushAction, at: number): void {
    const { saved, sound, input, clock } = this.app;
    const before = this.state.getState().rush;
    const rush = reduceRush(before, action, at);
    this.state.setState({ rush });
    if (rush.phase === 'over' && action.type !== 'end')
      input.latePresses.noteRoundEnd(clock.now(), () => true);
    // At every order, so that neither leaving nor a crash loses a best.
    if (scoreToKeep(rush) > scoreToKeep(before))
      saved.changeProgress((progress) => withRush(progress, rush.score, this.date));
    for (const cue of cuesBetween(before, rush, this.bestBefore)) sound.play(cue);
    this.setAlarms();
  }

  private clearAlarms(): void {
    this.cancelAlarm();
    this.beats.dispose();
  }

  private setAlarms(): void {
    const { rush, isPaused } = this.state.getState();
    const dueAt = nextRushTickAt(rush);
    this.clearAlarms();
    if (isPaused || dueAt === null) return;
    const tick = (): void => this.apply({ type: 'tick' }, this.stopwatch.now());
    this.cancelAlarm = this.app.clock.after(Math.max(0, dueAt - this.stopwatch.now()), tick);
    this.beats.play(
      rush.phase === 'counting' ? countBefore(dueAt) : ticksBefore(dueAt),
      this.stopwatch,
    );
  }
}

function isUnderWay({ rush, isPaused }: RushState): boolean {
  return rush.phase !== 'over' && !isPaused;
}

function isUnderCloche({ rush, isPaused }: RushState): boolean {
  return rush.phase === 'running' && isPaused;
}

function cuesBetween(before: Rush, after: Rush, bestBefore: number): MatchCue[] {
  const cues: MatchCue[] = [];
  if (after.score > before.score) cues.push(verdictCue(true));
  if (after.round.status === 'servedWrong' && after.round !== before.round)
    cues.push(verdictCue(false));
  if (
    after.phase === 'running' &&
    (before.phase === 'counting' || after.round.card !== before.round.card)
  )
    cues.push({ type: 'reveal' });
  if (after.phase === 'over' && before.phase !== 'over')
    cues.push({ type: after.score > bestBefore ? 'sharedWin' : 'noWinner' });
  return cues;
}
