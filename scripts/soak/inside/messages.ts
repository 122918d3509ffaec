/** What the soak may ask of its agent in the app's main process. */
export interface AgentCalls {
  /** Runs a script in the page, and gives its value. */
  evaluate(script: string): Promise<unknown>;
  pressKey(keyCode: string): void;
  saveScreenshot(file: string): Promise<void>;
}

export interface Question {
  readonly id: number;
  readonly call: keyof AgentCalls;
  readonly argument: string;
}

export type AgentMessage =
  | { readonly type: 'answer'; readonly id: number; readonly value?: unknown }
  | { readonly type: 'error'; readonly text: string }
  /** The renderer has ended, or the page was loaded anew. */
  | { readonly type: 'restart'; readonly text: string };

/** It reaches the agent as JSON, in the variable SOAK_BRIEF. */
export interface Brief {
  /** The path of the script for the page. */
  readonly watcher: string;
  readonly clockSpeed: number;
}
