import { type Cell, extentOf } from '../../engine/cloth/cloth.ts';
import { SIDE } from '../../engine/cloth/tiles.ts';
import { clamp, type Point } from '../layout/geometry.ts';
import { type Figure, figureAtRest, MOST_BEND, MOST_SAG } from './figure.ts';
import { FASTEST_FLICK, Flight } from './flight.ts';
import type { Happening } from './happening.ts';
import { rigOf } from './rig.ts';
import { Spring, type Stiffness } from './spring.ts';
import { Stirs } from './stirs.ts';
import { FLAT_POSE, isSameSwing, type Swing } from './swing.ts';

/** A fixed time step keeps motion the same at any frame rate. */
const TICK_MS = 1;
const TICK_SECONDS = TICK_MS / 1000;

const BENDING: Stiffness = { frequency: 36, damping: 0.55 };
/** Softer, so that the far corner of a flap comes after the held one, and flutters. */
const SAGGING: Stiffness = { frequency: 22, damping: 0.35 };
const TUGGED: Stiffness = { frequency: 30, damping: 0.3 };
/** It never overshoots. */
const CALM: Stiffness = { frequency: 36, damping: 1 };
/** How a flap bends: under its weight when level, and for each radian a second of its speed. */
const BEND = { byWeight: 0.5, bySpeed: 0.036 };
const SAG = { byWeight: 0.5, bySpeed: 0.035 };

/** Half a turn in under 60 ms, for a swing that the next one is waiting on. */
const HURRY = Math.PI / 0.052;
const OPENING_SECONDS = { each: 0.15, all: 0.37 };
const RIPPLE_SECONDS = 0.75;

/**
 * Moves one cloth. Swings are shown strictly one at a time, since two at once would cross; while
 * any are waiting, the one in motion hurries.
 */
export class Animator {
  /** For reduced motion: flaps still turn, but nothing flutters, bounces, stirs or ripples. */
  isCalm = false;
  private readonly flights: Flight[] = [];
  private readonly bend = new Spring(0);
  private readonly sag = new Spring(0);
  private readonly tugs = { x: new Spring(0), y: new Spring(0) };
  private readonly stirs = new Stirs();
  private ripple: number | null = null;
  private landed = figureAtRest(FLAT_POSE);
  private unspentMs = 0;

  constructor(private readonly tell: (happening: Happening) => void = () => {}) {}

  get figure(): Figure {
    const swell = { stirs: this.stirs.all, ripple: this.ripple ?? 0 };
    const [flight] = this.flights;
    if (!flight) return { ...this.landed, ...swell };
    return {
      ...swell,
      swing: flight.swing,
      angle: flight.angle.value,
      grip: flight.grip,
      bend: clamp(this.bend.value, -MOST_BEND, MOST_BEND),
      sag: clamp(this.sag.value, -MOST_SAG, MOST_SAG),
    };
  }

  /** How far the whole cloth is pulled from its place, in tiles. */
  get tug(): Point {
    return { x: this.tugs.x.value, y: this.tugs.y.value };
  }

  /** The swing in the player's hand. It may still be waiting for an earlier one to land. */
  get held(): Pick<Figure, 'swing' | 'angle'> | null {
    const last = this.flights.at(-1);
    return last?.isHeld ? { swing: last.swing, angle: last.angle.value } : null;
  }

  get isMoving(): boolean {
    const [flight] = this.flights;
    const isHeldStill = flight?.isHeld && flight.angle.isSettled;
    const isFlying = flight && !(isHeldStill && this.bend.isSettled && this.sag.isSettled);
    const isTugged = !this.tugs.x.isSettled || !this.tugs.y.isSettled;
    return isFlying || isTugged || this.stirs.isMoving || this.ripple !== null;
  }

  /** Lifts a flap to an angle, and keeps it there. `grip` is in cells along the crease. */
  hold(swing: Swing, angle: number, grip: number): void {
    this.flightFor(swing).hold(angle, grip);
  }

  /** Pulls in vain at a cell of the mat. `strain` runs from 0 to 1. */
  pull(cell: Cell, tug: Point, strain: number): void {
    this.tugs.x.target = tug.x;
    this.tugs.y.target = tug.y;
    this.stirs.pinch(cell, strain);
  }

  stopPulling(): void {
    if (this.tugs.x.target !== 0 || this.tugs.y.target !== 0) this.tell({ type: 'snapBack' });
    this.tugs.x.target = 0;
    this.tugs.y.target = 0;
    this.stirs.release();
  }

  dropFlap(): void {
    const last = this.flights.at(-1);
    if (last?.isHeld) last.drop(0);
  }

  stir(cell: Cell): void {
    if (!this.isCalm) this.stirs.puff(cell);
  }

  /** Plays a swing, going on from the hand's angle and speed if it is the one being held. */
  play(swing: Swing, flick = 0): void {
    this.flightFor(swing).drop(Math.PI, flick);
  }

  /** Has all swings that are under way end in a fixed time, however many they are. */
  finishBriskly(): void {
    const seconds = Math.min(OPENING_SECONDS.each, OPENING_SECONDS.all / this.flights.length);
    for (const flight of this.flights) {
      flight.pace = Math.PI / seconds;
      flight.isUrgent = false;
    }
  }

  /** Plays swings backwards for show, last first and in slow motion, unless a hand cuts in. */
  rewindSlowly(swings: readonly Swing[], tempo: number): void {
    for (const swing of swings.toReversed()) {
      const flight = this.launch(swing, Math.PI);
      flight.drop(0);
      flight.tempo = tempo;
      flight.isUrgent = false;
    }
  }

  rewind(swing: Swing): void {
    this.dropFlap();
    const last = this.flights.at(-1);
    const isOnItsWay = last?.angle.target === Math.PI && isSameSwing(last.swing, swing);
    (isOnItsWay ? last : this.launch(swing, Math.PI)).drop(0);
  }

  advance(ms: number): void {
    this.unspentMs += ms;
    // Everything soon comes to rest, so the longest stall is caught up on in a few hundred ticks.
    for (; this.unspentMs >= TICK_MS && this.isMoving; this.unspentMs -= TICK_MS) this.tick();
    this.unspentMs %= TICK_MS;
  }

  /** The last flight if it is this swing, in the hand or on its way back, or else a new one. */
  private flightFor(swing: Swing): Flight {
    const last = this.flights.at(-1);
    if ((last?.isHeld || last?.angle.target === 0) && isSameSwing(last.swing, swing))
      return last.takeOver();
    this.dropFlap();
    return this.launch(swing, 0);
  }

  private launch(swing: Swing, angle: number): Flight {
    const flight = new Flight(swing, angle, !this.isCalm);
    this.flights.push(flight);
    if (this.flights.length === 1) this.announce(flight);
    return flight;
  }

  private announce({ swing }: Flight): void {
    this.tell({ type: 'lift', layers: rigOf(swing.step).flapLayers });
  }

  private tick(): void {
    const stiffness = this.isCalm ? CALM : TUGGED;
    this.tugs.x.advance(TICK_SECONDS, stiffness);
    this.tugs.y.advance(TICK_SECONDS, stiffness);
    this.stirs.advance(TICK_SECONDS);
    if (this.ripple !== null) {
      this.ripple += TICK_SECONDS / RIPPLE_SECONDS;
      if (this.ripple >= 1) this.ripple = null;
    }
    const [flight] = this.flights;
    if (flight) this.fly(flight);
  }

  private fly(flight: Flight): void {
    const { angle, swing } = flight;
    const waiting = this.flights.length - 1;
    const hurry = this.flights[waiting].isUrgent ? waiting * HURRY : 0;
    const seconds = TICK_SECONDS * (hurry > 0 ? 1 : flight.tempo);
    const impact = flight.advance(seconds, hurry);

    const weight = (swing.step.move.over ? -1 : 1) * Math.cos(angle.value);
    this.bend.target = BEND.byWeight * weight - BEND.bySpeed * angle.velocity;
    this.sag.target = SAG.byWeight * weight - SAG.bySpeed * angle.velocity;
    this.bend.advance(seconds, this.isCalm ? CALM : BENDING);
    this.sag.advance(seconds, this.isCalm ? CALM : SAGGING);

    if (impact !== null) this.touchDown(flight, impact);
    if (flight.isOver) this.finish(flight);
  }

  private touchDown({ swing, outcome, pace }: Flight, speed: number): void {
    const force = Math.min(1, (pace === null ? speed : 0) / FASTEST_FLICK);
    this.tell({ type: 'land', layers: rigOf(swing.step).flapLayers, force });

    const { x, y } = extentOf(outcome.cloth);
    const hasChanged = outcome.cloth !== this.landed.swing.step.before;
    if (hasChanged && x === SIDE && y === SIDE && !this.isCalm) this.ripple ??= 0;
  }

  private finish({ outcome }: Flight): void {
    this.flights.shift();
    this.landed = figureAtRest(outcome);
    const [next] = this.flights;
    if (next) this.announce(next);
    else for (const spring of [this.bend, this.sag]) spring.settle();
  }
}
