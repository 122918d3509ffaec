// The types of what the Electron shell offers. Of its code, the page imports only a few shared pieces.

export type * from '../../electron/bridge.ts';
