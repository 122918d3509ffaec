import type { Socket } from 'socket.io-client';
import type { Bridge, HostMessage, ServerMessage } from './shell.ts';

/** The game's line to the server that phones connect to. */
export interface PhoneLink {
  tell(message: HostMessage): void;
  listen(listener: (message: ServerMessage) => void): void;
}

export function openPhoneLink(shell: Bridge | undefined): PhoneLink {
  if (!shell) return linkInBrowser();
  return {
    tell: (message) => void shell.call('tellPhones', message),
    listen: shell.listenToPhones,
  };
}

/** The program that serves the game keeps the phones' server too. It is not called until it is needed. */
function linkInBrowser(): PhoneLink {
  let listener = (_message: ServerMessage): void => {};
  let connecting: Promise<Socket> | undefined;
  const connect = async (): Promise<Socket> => {
    const { io } = await import('./socket.ts');
    const fail = (): void => {
      connecting = undefined;
      listener({ type: 'trouble', trouble: 'serverFailing' });
    };
    return io({ transports: ['websocket'], reconnection: false, forceNew: true })
      .on('message', (message) => listener(message))
      .on('connect_error', fail)
      .on('disconnect', fail);
  };
  return {
    tell: (message) => {
      if (message.type === 'open') connecting ??= connect();
      void connecting?.then((socket) => socket.send(message));
    },
    listen: (heard) => {
      listener = heard;
    },
  };
}
