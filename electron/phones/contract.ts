// What passes between the game, the phones' server and a phone. Types only.

import type { Pong } from '../clockOffset.ts';
import type { PhoneMessage } from './messages.ts';

export type { CarriedFlap, Credentials, PhoneAction, PhoneMessage } from './messages.ts';

export interface Endpoint {
  readonly address: string;
  readonly port: number;
}

/** What lets a phone in. The game keeps it, so that it outlives a server. */
export interface Access {
  /** It is in the QR code. */
  readonly secret: string;
  /** The digits to type instead. */
  readonly code: string;
  /** One for each phone that has joined, and has not been removed. */
  readonly tokens: readonly string[];
}

/** From the game to the server. */
export type HostMessage =
  /** Starts a server, in place of any other. It listens at `wanted` if it can. */
  | { readonly type: 'open'; readonly wanted: Partial<Endpoint> }
  | { readonly type: 'close' }
  /** Until a server has been sent this, it lets nobody in. */
  | ({ readonly type: 'allow' } & Access)
  | { readonly type: 'remove'; readonly token: string }
  /** The server does not read `view`. */
  | { readonly type: 'show'; readonly token: string; readonly view: string }
  | { readonly type: 'ping'; readonly askedAt: number };

export type PhonesTrouble = 'noNetwork' | 'cannotListen' | 'serverFailing';

/** From the server to the game. Times are on the server's clock. */
export type ServerMessage =
  /** It is a new server, to which no phone is connected yet. */
  | ({ readonly type: 'listening'; readonly others: readonly string[] } & Endpoint)
  | { readonly type: 'trouble'; readonly trouble: PhonesTrouble }
  | { readonly type: 'connected' | 'disconnected'; readonly token: string }
  | { readonly type: 'message'; readonly token: string; readonly message: PhoneMessage }
  | ({ readonly type: 'pong' } & Pong);

/** Why a phone is not let in, or not any more. */
export type PhoneRefusal =
  | 'wrongCode'
  | 'tooManyGuesses'
  | 'unknownToken'
  | 'full'
  | 'notReady'
  | 'removed'
  | 'replaced'
  | 'closed';

/** socket.io's events, from the server to a phone. */
export interface ToPhone {
  token(token: string): void;
  view(view: string): void;
  clock(answer: (now: unknown) => void): void;
  dismissed(why: PhoneRefusal): void;
}

export interface FromPhone {
  message(message: PhoneMessage): void;
}

export interface PhoneCalls {
  /** A kiosk refuses to open a server, unless its operator has allowed phones. */
  tellPhones(message: HostMessage): void;
}

/** The main process sends the page every `ServerMessage` on this channel. */
export type PhonesChannel = 'crease-cafe:phones';
