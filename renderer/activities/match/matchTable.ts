import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import type { TileSet } from '../../../engine/cloth/tiles.ts';
import { NO_TILES } from '../../../engine/cloth/tiles.ts';
import {
  cardOf,
  type Match,
  type Result,
  type Seat,
  verdictOf,
} from '../../../engine/match/match.ts';
import { refusalOf } from '../../../engine/match/refusals.ts';
import { hasServed } from '../../../engine/match/round.ts';
import { allowsHints } from '../../../engine/match/settings.ts';
import { winnersWithStars } from '../../../engine/match/standings.ts';
import { hasClock } from '../../../engine/match/untimed.ts';
import type { Card } from '../../../engine/puzzle/orders.ts';
import type { ClothView } from '../../app/activity.ts';
import { clothView, type SeatedView, seatedView } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import { TimedCuePlayer } from '../../app/sound.ts';
import { type MatchCue, panOf } from '../../audio/cue.ts';
import { cuesBetween, timedCuesOf } from '../../audio/matchCues.ts';
import type { ClothController } from '../../input/clothController.ts';
import type { Timekeeper } from '../../platform/clock.ts';
import { derive, type Store, watch } from '../../platform/store.ts';
import type { LiveMatch, MatchRequest, MatchSnapshot } from '../../referee/liveMatch.ts';
import { BotHand } from '../../seats/botHand.ts';
import type { DemoHand } from '../../seats/demoHand.ts';
import { animationOf, FreeCloth } from '../../seats/freeCloth.ts';
import { isPerson } from '../../seats/participant.ts';
import type { TableLayout } from '../../table/layout/table.ts';
import { liftMs, turnOf, VERDICT_MS } from '../../table/motion/check.ts';
import type { ClothCheck, Cutscene } from '../../table/scene/sceneView.ts';

/** What a seat shows of a match. A phone has this much too. */
export interface SeatTable
  extends Pick<MatchSnapshot, 'match' | 'participants' | 'isPaused' | 'mayFold' | 'refusedFolds'> {
  /** By seat. */
  readonly cloths: readonly ClothController[];
  /** By seat: the order for which its player has hints showing. */
  readonly hintsFor: readonly (TileSet | undefined)[];
  /** When the last check began, on the app's clock. */
  readonly checkedAt: number;
  readonly timekeeper: Timekeeper;
  send(request: MatchRequest): void;
}

/** A match as its screens show it. It is not replaced at a fold, so read each hand from its cloth. */
export interface Table extends MatchSnapshot, SeatTable {
  readonly botHands: readonly DemoHand[];
}

type Moment = Pick<MatchSnapshot, 'match' | 'isPaused'>;

export interface SeatProps {
  readonly table: SeatTable;
  readonly seat: Seat;
}

/** Puts a match on the table: a cloth for each seat, its sounds, and its ending. */
export class MatchTable {
  readonly state: Store<Table>;
  readonly view: Store<SeatedView>;
  private readonly scoredCloths: readonly ClothController[];
  private readonly unscoredCloths: readonly FreeCloth[];
  private readonly ending = createStore<Cutscene | null>(() => null);
  private readonly hintsFor = createStore<Table['hintsFor']>(() => []);
  private readonly beats: TimedCuePlayer;
  private readonly botHands: readonly BotHand[];
  private check: { readonly round: number; readonly at: number } | null = null;

  constructor(
    private readonly app: App,
    readonly match: LiveMatch,
    layout: Store<TableLayout>,
  ) {
    const snapshots = snapshotsOf(match);
    const betweenFolds = derive((get) => get(snapshots), differByFoldsOnly);
    const { participants } = match.snapshot();
    const isFolding = (): boolean =>
      match.snapshot().match.phase.name === 'folding' && !match.snapshot().isPaused;
    this.scoredCloths = participants.map((_, seat) => this.scoredCloth(snapshots, seat));
    this.unscoredCloths = participants.map(() => new FreeCloth(app.clock, isFolding));
    this.botHands = this.scoredCloths.map((cloth) => new BotHand(cloth, app));
    // After the cloths, which must take over a flap before its hand lets go.
    watch(snapshots, (snapshot) => this.moveBotHands(snapshot));
    this.state = derive((get) => this.tableOf(get(betweenFolds), get(this.hintsFor)));
    this.view = derive((get) => ({
      ...viewOf(get(this.state), get(layout)),
      cutscene: get(this.ending),
    }));
    this.beats = new TimedCuePlayer(app);
    this.state.subscribe((now, before) => this.follow(now, before));
  }

  dispose(): void {
    this.match.dispose();
    this.beats.dispose();
    for (const botHand of this.botHands) botHand.dispose();
  }

  private moveBotHands({ botTurns, isPaused }: MatchSnapshot): void {
    for (const [seat, botHand] of this.botHands.entries())
      botHand.follow(isPaused ? null : botTurns[seat], this.match.now());
  }

  private scoredCloth(snapshots: Store<MatchSnapshot>, seat: Seat): ClothController {
    const { match, app } = this;
    const { settings } = match.snapshot();
    const hand = derive((get) => get(snapshots).match.players[seat].hand);
    const mayFold = (): boolean => match.snapshot().mayFold[seat];
    return {
      hand,
      animation: animationOf(hand, app.clock),
      mayFold,
      allows: (move) =>
        mayFold() &&
        !refusalOf(match.snapshot().match, { type: 'move', move, seat, at: match.now() }),
      act: (action, at) => {
        // Keys and pads have one button for both.
        const isPass = action.type === 'giveUp' && settings.isDinner;
        match.send({ type: 'play', seat, action: isPass ? { type: 'pass' } : action, at });
      },
      askForHint: allowsHints(settings) ? () => mayFold() && this.toggleHints(seat) : undefined,
    };
  }

  private toggleHints(seat: Seat): void {
    const order = cardOnShow(this.match.snapshot(), seat)?.order;
    this.match.send({ type: 'play', seat, action: { type: 'hint' }, at: this.app.clock.now() });
    this.hintsFor.setState(
      (orders) =>
        Object.assign([...orders], { [seat]: orders[seat] === order ? undefined : order }),
      true,
    );
  }

  private tableOf(snapshot: MatchSnapshot, hintsFor: Table['hintsFor']): Table {
    const { match } = this;
    const { phase, roundNumber } = snapshot.match;
    if (phase.name === 'check' && this.check?.round !== roundNumber)
      this.check = { round: roundNumber, at: this.app.clock.now() };
    return {
      ...snapshot,
      cloths: this.scoredCloths.map((cloth, seat) =>
        isScored(snapshot.match, seat) ? cloth : this.unscoredCloths[seat],
      ),
      hintsFor,
      botHands: this.botHands.map(({ hand }) => hand),
      checkedAt: this.check?.at ?? -Infinity,
      timekeeper: { now: () => match.now(), isPaused: snapshot.isPaused },
      send: (request) => match.send(request),
    };
  }

  private follow(table: Table, before: Table): void {
    const { phase } = table.match;
    if (phase.name === 'picking') for (const cloth of this.unscoredCloths) cloth.reset();
    if (phase.name === 'picking' && table.hintsFor.length > 0) this.hintsFor.setState([], true);
    if (phase.name === 'over' && !this.ending.getState()) this.startEnding(table, phase.result);
    for (const cue of cuesBetween(before.match, table.match)) this.play(cue);
    this.beats.play(timedCuesOf(table.match), table.timekeeper);
  }

  private play(cue: MatchCue): void {
    const { sound, viewport } = this.app;
    const { mats } = this.view.getState();
    sound.play(cue, { pan: 'seat' in cue ? panOf(mats[cue.seat].frame, viewport.getState()) : 0 });
  }

  /** It plays on a person's mat if it can, and on a winner's if there is one. */
  private startEnding({ match, participants }: Table, result: Result): void {
    const winners = winnersWithStars(match, result);
    const seats = winners.length > 0 ? winners : [...participants.keys()];
    this.ending.setState({
      name: winners.length > 0 ? 'win' : 'loss',
      seat: seats.find((seat) => isPerson(participants[seat])) ?? seats[0],
      startedAt: this.app.clock.now(),
      cutAt: null,
    });
  }
}

/** A seat's face-up card. There is none before the reveal, and none during a pause. */
export function cardOnShow({ match: { phase }, isPaused }: Moment, seat: Seat): Card | null {
  const isFaceUp = phase.name === 'folding' || phase.name === 'check';
  if (!isFaceUp || isPaused || phase.round.service?.seats[seat].order === null) return null;
  return cardOf(phase.round, seat);
}

/** Nobody may copy a served cloth, nor read the order off any cloth during a pause. */
export function isUnderCloche({ match: { phase }, isPaused }: Moment, seat: Seat): boolean {
  if (phase.name === 'folding') return isPaused || hasServed(phase.round, seat);
  return phase.name === 'check' && isPaused;
}

/** A seat's turn in the check, if it is in one. */
export function checkOf({ match, checkedAt }: SeatTable, seat: Seat): ClothCheck | null {
  const verdict = verdictOf(match, seat);
  if (match.phase.name !== 'check' || !verdict) return null;
  return {
    at: checkedAt + liftMs(turnOf(match.phase.round, seat)),
    isRight: verdict.serveTime === null ? null : verdict.outcome === 'right',
  };
}

/** When the last verdict of the check on the table has been given, on the app's clock. */
export function checkEndOf({ match: { phase }, checkedAt }: SeatTable): number {
  return phase.name === 'check'
    ? checkedAt + liftMs(phase.round.serves.length) + VERDICT_MS
    : -Infinity;
}

/** A player who is out folds on, unscored, from the round after their last. */
export function isScored(match: Match, seat: Seat): boolean {
  return !match.players[seat].out || Boolean(verdictOf(match, seat));
}

function snapshotsOf(match: LiveMatch): Store<MatchSnapshot> {
  const getState = (): MatchSnapshot => match.snapshot();
  return {
    getState,
    getInitialState: getState,
    subscribe: (listener) => match.subscribe(listener),
  };
}

export function clothViewOf(table: SeatTable, seat: Seat): ClothView {
  const participant = table.participants[seat];
  return clothView(participant, table.cloths[seat], {
    menu: table.match.menu,
    marks: (participant.hasMarks && cardOnShow(table, seat)?.order) || NO_TILES,
    isCovered: isUnderCloche(table, seat),
    check: checkOf(table, seat),
  });
}

function viewOf(table: Table, layout: TableLayout): SeatedView {
  const { phase, settings } = table.match;
  const cloths = table.participants.map((_, seat) => clothViewOf(table, seat));
  return {
    ...seatedView(layout, cloths),
    isInPlay: phase.name !== 'over' && !table.isPaused,
    hasClock: hasClock(settings),
  };
}

/** Five players fold many times a second, and the whole table must not be rendered for each. */
function differByFoldsOnly(a: MatchSnapshot, b: MatchSnapshot): boolean {
  return (
    a.match.phase === b.match.phase &&
    a.absences === b.absences &&
    a.isPaused === b.isPaused &&
    a.isUntimed === b.isUntimed &&
    shallow(a.mayFold, b.mayFold) &&
    shallow(a.refusedFolds, b.refusedFolds) &&
    a.participants.every(({ controller }, seat) =>
      shallow(controller, b.participants[seat].controller),
    )
  );
}
