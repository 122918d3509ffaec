import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildNodeScript, buildPageScript } from '../lib/bundle.ts';
import { electronArguments, electronEnvironment } from '../lib/electron.ts';
import { isRoot } from '../lib/system.ts';
import type { Command } from './injected/agent.ts';
import type { Snapshot } from './injected/watcher.ts';
import type { Pace } from './options.ts';
import { type Process, processesOf, sendSignal } from './processes.ts';
import { Results } from './results.ts';

/** Root may write to any folder, unless it gives that right up. */
const WITHOUT_ROOT_RIGHTS = ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'];
const START_WITHIN_MS = 60_000;
const ANSWER_WITHIN_MS = 10_000;

/** The built game running as a kiosk, with the agent in its main process. */
export class Kiosk {
  readonly results = new Results();
  /** The latest one. There is one as soon as `start` has resolved. */
  snapshot!: Snapshot;
  private child!: ChildProcess;
  private readonly messages = new EventEmitter().setMaxListeners(0);

  /** Every wait throws once `signal` is aborted. */
  constructor(
    readonly folder: string,
    readonly pace: Pace,
    private readonly signal: AbortSignal,
  ) {
    this.messages.on('uncaught', (text) => this.results.errors.add(text));
    this.messages.on('restart', (text) => this.results.noteRestart(text));
    this.messages.on('snapshot', (snapshot: Snapshot) => {
      this.snapshot = snapshot;
      for (const event of snapshot.events) this.results.counts[event]++;
    });
  }

  get isRunning(): boolean {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  get processes(): Process[] {
    return this.isRunning && this.child.pid ? processesOf(this.child.pid) : [];
  }

  /** Resolves once the table is drawn. */
  async start(electron: string): Promise<void> {
    const agent = await buildNodeScript('soak/injected/agent.ts');
    const watcher = await buildPageScript('soak/injected/watcher.ts');
    const command = [electron, '-r', agent, ...electronArguments(), '--kiosk'];
    const [program, ...args] = isRoot() ? [...WITHOUT_ROOT_RIGHTS, ...command] : command;
    this.child = spawn(program, [...args, `--data-dir=${this.folder}`], {
      env: { ...electronEnvironment(), SOAK_SETUP: JSON.stringify({ watcher, pace: this.pace }) },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.child.on('error', ({ message }) => this.results.errors.add(`Electron: ${message}`));
    this.child.on('message', ([type, value]: [string, unknown]) => this.messages.emit(type, value));

    for (const giveUpAt = Date.now() + START_WITHIN_MS; !this.snapshot?.contextId; ) {
      if (!this.isRunning || Date.now() > giveUpAt)
        throw new Error(['The game did not start', ...this.results.errors].join('\n'));
      await this.wait(100);
    }
  }

  /** By force, since a kiosk does not quit when asked, and a frozen process never would. */
  async stop(): Promise<void> {
    if (!this.isRunning) return;
    for (const process of this.processes) sendSignal(process, 'SIGKILL');
    await once(this.child, 'exit');
  }

  /** Resolves once the agent has done it, or has had time to: a page that hangs never answers. */
  async send(command: Command, argument: string): Promise<void> {
    this.child.send([command, argument], () => {});
    await once(this.messages, 'done', { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }).catch(
      () => {},
    );
  }

  wait(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.signal });
  }

  async until(isReached: (snapshot: Snapshot) => boolean): Promise<Snapshot> {
    while (!isReached(this.snapshot))
      await once(this.messages, 'snapshot', { signal: this.signal });
    return this.snapshot;
  }

  /** Waits for a snapshot that shows the effect of all input so far. */
  freshSnapshot(): Promise<Snapshot> {
    const before = this.snapshot.frames;
    // A new page counts its frames from 0 again.
    return this.until(({ frames }) => frames >= before + 2 || frames < before);
  }
}
