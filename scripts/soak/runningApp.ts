import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { bundleForPage } from '../bench/bundle.ts';
import { bundleForNode, bundleGame } from '../lib/bundle.ts';
import { electronArguments, electronEnvironment } from '../lib/electron.ts';
import { CACHE, ROOT } from '../lib/paths.ts';
import { isRoot } from '../lib/system.ts';
import type { AgentCalls, AgentMessage, Brief, Question } from './inside/messages.ts';
import type { Journal } from './journal.ts';
import { type Process, processesOf, signal } from './processes.ts';

const SOURCES = path.join(ROOT, 'scripts', 'soak', 'inside');
const BUILT = path.join(CACHE, 'soak');
/** Root may write to any folder, unless it gives that right up. */
const BOUND_BY_PERMISSIONS = ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'];

export async function buildGameAndAgent(): Promise<void> {
  await Promise.all([
    bundleGame(),
    bundleForNode(path.join(SOURCES, 'agent.ts'), BUILT),
    bundleForPage(path.join(SOURCES, 'watcher.ts'), BUILT),
  ]);
}

/** The built game as a kiosk, with the agent in its main process. */
export class RunningApp {
  private readonly child: ChildProcess;
  private readonly waiting = new Map<number, (value: unknown) => void>();
  private questions = 0;

  constructor(electron: string, folder: string, clockSpeed: number, journal: Journal) {
    const brief: Brief = { watcher: path.join(BUILT, 'watcher.js'), clockSpeed };
    const [program, ...args] = [
      ...(isRoot() ? BOUND_BY_PERMISSIONS : []),
      ...[electron, '-r', path.join(BUILT, 'agent.cjs')],
      ...[...electronArguments(), '--kiosk', `--data-dir=${folder}`],
    ];
    this.child = spawn(program, args, {
      env: { ...electronEnvironment(), SOAK_BRIEF: JSON.stringify(brief) },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.child.on('error', ({ message }) => journal.errors.add(`Electron: ${message}`));
    this.child.on('message', (message: AgentMessage) => {
      if (message.type === 'answer') this.waiting.get(message.id)?.(message.value);
      else if (message.type === 'error') journal.errors.add(message.text);
      else journal.noteRestart(message.text);
    });
  }

  get isRunning(): boolean {
    const { pid, exitCode, signalCode } = this.child;
    return pid !== undefined && exitCode === null && signalCode === null;
  }

  get processes(): Process[] {
    return this.isRunning && this.child.pid ? processesOf(this.child.pid) : [];
  }

  /** Gives undefined where no answer comes in time, as from a page that hangs or is gone. */
  ask(call: keyof AgentCalls, argument: string, withinMs: number): Promise<unknown> {
    const question: Question = { id: this.questions++, call, argument };
    return new Promise((resolve) => {
      const settle = (value?: unknown): void => {
        clearTimeout(timer);
        this.waiting.delete(question.id);
        resolve(value);
      };
      const timer = setTimeout(settle, withinMs);
      this.waiting.set(question.id, settle);
      this.child.send(question, (error) => error && settle());
    });
  }

  /** By force, since a kiosk does not quit when asked, and a frozen process never would. */
  async end(): Promise<void> {
    if (!this.isRunning) return;
    const ended = once(this.child, 'exit');
    for (const process of this.processes) signal(process, 'SIGKILL');
    await ended;
  }
}
