// The types of what the Electron shell offers. Of its code, the page imports only the languages.

export type * from '../../electron/bridge.ts';
