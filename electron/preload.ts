import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Channel, KioskChannel, PhonesChannel } from './bridge.ts';
import type { PortChannel } from './mice/messages.ts';
import { MiceListeners } from './mice/page/listeners.ts';
import { connectToReader } from './mice/page/readerConnection.ts';

const channel: Channel = 'crease-cafe:call';
const kioskChannel: KioskChannel = 'crease-cafe:kiosk';
const phonesChannel: PhonesChannel = 'crease-cafe:phones';
const portChannel: PortChannel = 'crease-cafe:mice';

const listeners = new MiceListeners();
let disconnect: (() => void) | undefined;

ipcRenderer.on(portChannel, ({ ports: [port] }) => {
  disconnect?.();
  if (listeners.isEmpty) port.close();
  else disconnect = connectToReader(port, (events) => listeners.emit(events));
});

const bridge: Bridge = {
  call: (name, ...args) => ipcRenderer.invoke(channel, name, args),
  listenToMice(listener) {
    if (listeners.isEmpty) void bridge.call('startMouseReader');
    const unsubscribe = listeners.subscribe(listener);
    return () => {
      unsubscribe();
      if (!listeners.isEmpty) return;
      disconnect?.();
      void bridge.call('stopMouseReader');
    };
  },
  listenToKiosk(listener) {
    ipcRenderer.on(kioskChannel, (_event, state) => listener(state));
  },
  listenToPhones(listener) {
    ipcRenderer.on(phonesChannel, (_event, message) => listener(message));
  },
};

contextBridge.exposeInMainWorld('desktop', bridge);
