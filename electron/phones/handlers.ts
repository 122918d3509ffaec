import { app, utilityProcess, type WebContents } from 'electron';
import { z } from 'zod';
import { builtFile } from '../appFiles.ts';
import type { IpcHandlers } from '../bridge.ts';
import type { KioskServices } from '../kiosk/startKiosk.ts';
import { log } from '../log.ts';
import { cpuLoadOf, killUtilityProcess, PHONE_SERVER_NAME } from '../recovery/processes.ts';
import type { PhoneCalls, PhonesChannel } from './contract.ts';
import { hostMessageSchema, PhonesSupervisor, type SupervisorOptions } from './supervisor.ts';

const channel: PhonesChannel = 'crease-cafe:phones';

/** Joins the page to a server for phones, in a utility process. */
export function phoneHandlers(
  page: WebContents,
  onlyAddress: string | null,
  kioskServices: KioskServices | null,
): IpcHandlers<PhoneCalls> {
  const supervisor = new PhonesSupervisor({
    onlyAddress,
    fork,
    pictures: () => kioskServices?.pictures.dishPictures ?? {},
    tellHost: (message) => page.send(channel, message),
    warn: log.warn,
  });
  const isAllowed = (): boolean => kioskServices?.kiosk.state.settings.allowsPhones ?? true;

  // A page that is reloaded or has crashed cannot say that it has left its table.
  page.on('did-navigate', () => supervisor.close());
  page.on('render-process-gone', () => supervisor.close());
  page.on('destroyed', () => supervisor.close());
  kioskServices?.kiosk.on('change', () => isAllowed() || supervisor.close());

  return {
    tellPhones: {
      args: z.tuple([hostMessageSchema]),
      run: (message) => {
        if (message.type === 'open' && !isAllowed()) throw new Error('This kiosk allows no phones');
        supervisor.take(message);
      },
    },
  };
}

const fork: SupervisorOptions['fork'] = (onMessage, onExit) => {
  const program = builtFile(app, 'electron/phoneServer.cjs');
  const server = utilityProcess.fork(program, [], { serviceName: PHONE_SERVER_NAME });
  server.on('message', onMessage).once('exit', onExit);
  return {
    send: (message) => server.postMessage(message),
    kill: () => killUtilityProcess(server),
    cpuLoad: () => cpuLoadOf(server.pid),
  };
};
