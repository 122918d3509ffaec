// The package has no types. These cover what is used of it.
declare module 'x11' {
  import type { EventEmitter } from 'node:events';

  export type Callback<Value> = (error: Error | null | undefined, value: Value) => unknown;

  export interface DeviceClass {
    readonly type: number;
    readonly number?: number;
    readonly min?: number;
    readonly max?: number;
    readonly value?: number;
    readonly mode?: number;
    readonly scrollType?: number;
    readonly increment?: number;
  }

  export interface Device {
    readonly deviceId: number;
    readonly use: number;
    readonly attachment: number;
    readonly enabled: number;
    readonly name: string;
    readonly classes: readonly DeviceClass[];
  }

  export interface RawEvent {
    readonly name: 'XIRawMotion' | 'XIRawButtonPress' | 'XIRawButtonRelease';
    readonly deviceId: number;
    readonly sourceId: number;
    readonly time: number;
    readonly detail: number;
    readonly flags: number;
    readonly rawValuators: Readonly<Record<number, number | undefined>>;
  }

  export interface HierarchyEvent {
    readonly name: 'XIHierarchyChanged';
    readonly time: number;
    /** The event from its ninth byte on. */
    readonly data: Buffer;
  }

  export interface Extensions {
    xinput: {
      readonly majorOpcode: number;
      readonly xi2: { readonly majorVersion: number; readonly minorVersion: number } | null;
      XIQueryDevice(deviceId: number, callback: Callback<Device[]>): void;
      XISelectEvents(window: number, masks: { deviceId: number; mask: string[] }): void;
    };
    xtest: {
      FakeInput(
        type: number,
        detail: number,
        delay: number,
        root: number,
        x: number,
        y: number,
      ): void;
    };
  }

  export interface Client extends EventEmitter {
    seq_num: number;
    readonly replies: Record<number, [(body: Buffer) => unknown, Callback<never>]>;
    readonly pack_stream: { put(request: Buffer): void; submit(expectsReply?: boolean): void };
    require<Name extends keyof Extensions>(name: Name, callback: Callback<Extensions[Name]>): void;
    InternAtom(onlyIfExists: boolean, name: string, callback: Callback<number>): void;
    ListExtensions(callback: Callback<string[]>): void;
    GetInputFocus(callback: Callback<unknown>): void;
    terminate(): void;
  }

  export interface Display {
    readonly client: Client;
    readonly screen: readonly { readonly root: number }[];
  }

  const x11: { createClient(options: { shm: boolean }, callback: Callback<Display>): Client };
  export default x11;
}
