import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Channel, KioskChannel } from './bridge.ts';
import type { PortChannel } from './mice/messages.ts';
import { Audience } from './mice/page/audience.ts';
import { linkToReader } from './mice/page/readerLink.ts';

const channel: Channel = 'crease-cafe:call';
const kioskChannel: KioskChannel = 'crease-cafe:kiosk';
const portChannel: PortChannel = 'crease-cafe:mice';

const audience = new Audience();
let unlink: (() => void) | undefined;

ipcRenderer.on(portChannel, ({ ports: [port] }) => {
  unlink?.();
  if (audience.isEmpty) port.close();
  else unlink = linkToReader(port, (events) => audience.tell(events));
});

const bridge: Bridge = {
  call: (name, ...args) => ipcRenderer.invoke(channel, name, args),
  listenToMice(listener) {
    if (audience.isEmpty) void bridge.call('startMouseReader');
    const leave = audience.join(listener);
    return () => {
      leave();
      if (!audience.isEmpty) return;
      unlink?.();
      void bridge.call('stopMouseReader');
    };
  },
  listenToKiosk(listener) {
    ipcRenderer.on(kioskChannel, (_event, state) => listener(state));
  },
};

contextBridge.exposeInMainWorld('desktop', bridge);
