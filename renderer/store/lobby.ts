import { create } from 'zustand';
import type { Seat } from '../../engine/match/match.ts';
import { MOST_SEATS, STARS } from '../../engine/match/settings.ts';
import type { Device } from '../input/device.ts';
import { FreeHands } from './freeHands.ts';
import { showMenu, startMatch, useGame } from './game.ts';
import { type Guest, type Lineup, newGuest, seatOf } from './guests.ts';
import { usePreferences } from './preferences.ts';
import { playable } from './setups.ts';

/** Time for somebody to sit down after the rest are ready. */
const LAST_CHANCE_MS = 2000;

export interface LobbyGuest extends Guest {
  readonly isReady: boolean;
}

interface LobbyState {
  /** Always five, with null for an empty one. */
  readonly seats: readonly (LobbyGuest | null)[];
}

/** What a lobby's matches are like. A kiosk has rules of its own. */
export interface HouseRules {
  /** What a seat begins with, unless its player says otherwise. */
  readonly stars: number;
  readonly lineupOf: (guests: readonly Guest[]) => Lineup;
}

let houseRules: HouseRules = { stars: STARS, lineupOf: lineupAsSetUp };

const EMPTY: LobbyState = { seats: new Array(MOST_SEATS).fill(null) };

export const useLobby = create<LobbyState>(() => EMPTY);

/** A cloth to warm up on, for each seat. */
export const warmUpHands: readonly FreeHands[] = EMPTY.seats.map(() => new FreeHands());

export function setHouseRules(rules: HouseRules): void {
  houseRules = rules;
}

export function emptyLobby(): void {
  useLobby.setState(EMPTY);
}

/** Those of a match that has just been left keep their seats. */
export function openLobby(guests: readonly Guest[] = []): void {
  for (const hands of warmUpHands) hands.reset();
  const seats = EMPTY.seats.map((_, hem) => guests.find((guest) => guest.hem === hem));
  useLobby.setState({ seats: seats.map((guest) => (guest ? { ...guest, isReady: false } : null)) });
  showMenu('lobby');
}

/** A match that came from the lobby goes back there, and any other to this menu. */
export function leaveMatch(otherwise: 'title' | 'setup'): void {
  const { menu, table } = useGame.getState();
  if (menu === 'lobby') openLobby(table?.guests);
  else showMenu(otherwise);
}

/** Takes the seat, or without one the first that is empty, or else the first bot's. */
export function sitDown(device: Device, wanted?: Seat): void {
  const { seats } = useLobby.getState();
  const bots = seats.findIndex((guest) => guest?.kind === 'bot');
  const seat = wanted ?? (seats.includes(null) ? seats.indexOf(null) : bots);
  if (seat < 0 || seatOf(seats, device) !== null) return;
  put(seat, newcomer('person', seat, device));
}

export function addBot(seat: Seat): void {
  put(seat, newcomer('bot', seat, null));
}

export function leaveSeat(seat: Seat): void {
  put(seat, null);
  warmUpHands[seat].reset();
}

export function changeGuest(seat: Seat, changes: Partial<LobbyGuest>): void {
  const guest = useLobby.getState().seats[seat];
  if (guest) put(seat, { ...guest, ...changes });
}

export function areAllReady({ seats }: LobbyState): boolean {
  const people = seats.filter((guest) => guest?.kind === 'person');
  return people.length > 0 && people.every((guest) => guest?.isReady);
}

function newcomer(kind: Guest['kind'], seat: Seat, device: Device | null): LobbyGuest {
  return { ...newGuest({ kind, name: '' }, seat, device), stars: houseRules.stars, isReady: false };
}

function lineupAsSetUp(guests: readonly Guest[]): Lineup {
  const { setup } = usePreferences.getState().preferences;
  const { botGrade, variants } = playable({ ...setup, players: [...guests] });
  return { guests, botGrade, variants };
}

function put(seat: Seat, guest: LobbyGuest | null): void {
  useLobby.setState(({ seats }) => ({ seats: seats.with(seat, guest) }));
}

let startTimer: ReturnType<typeof setTimeout> | undefined;

function startWhenReady(): void {
  const { menu, table, practice, dialog } = useGame.getState();
  clearTimeout(startTimer);
  if (menu !== 'lobby' || table || practice || dialog || !areAllReady(useLobby.getState())) return;
  startTimer = setTimeout(() => {
    const guests = useLobby.getState().seats.filter((guest) => guest !== null);
    startMatch(houseRules.lineupOf(guests));
  }, LAST_CHANCE_MS);
}

useLobby.subscribe(startWhenReady);
useGame.subscribe(startWhenReady);
