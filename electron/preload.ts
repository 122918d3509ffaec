import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Channel } from './bridge.ts';

const channel: Channel = 'crease-cafe:call';

const bridge: Bridge = { call: (name, ...args) => ipcRenderer.invoke(channel, name, args) };

contextBridge.exposeInMainWorld('desktop', bridge);
