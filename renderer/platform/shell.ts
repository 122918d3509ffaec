// The types of what the Electron shell offers. The page imports none of the shell's code.

export type * from '../../electron/bridge.ts';
