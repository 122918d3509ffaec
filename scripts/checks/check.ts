// Shared by the slow checks, `npm run check:*`.

import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { cpSync } from 'node:fs';
import path from 'node:path';
import type { MiceEvent } from '../../electron/mice/events.ts';
import { withDataFolder } from '../driver/dataFolder.ts';
import { bundleForNode } from '../lib/bundle.ts';
import { MissingTool } from '../lib/cli.ts';
import { ROOT } from '../lib/paths.ts';

/** Runs a check in a folder that is removed afterwards. */
export async function runCheck(check: (folder: string) => Promise<void>): Promise<void> {
  try {
    if (process.platform !== 'linux' || process.arch !== 'x64') {
      throw new MissingTool('This check runs only on Linux for x64.');
    }
    await withDataFolder(check);
    console.log('The check passed.');
  } catch (error) {
    console.error(error instanceof MissingTool ? error.message : error);
    process.exitCode = 1;
  }
}

export async function step(claim: string, prove: () => Promise<void>): Promise<void> {
  await prove();
  console.log(`✓ ${claim}`);
}

/** Builds the mice command as `folder`/main.cjs, with koffi's library for the system it will run on. */
export async function packMiceCommand(folder: string, koffiLibrary: string): Promise<void> {
  await bundleForNode('scripts/mice/main.ts', folder);
  const modules = path.join(folder, 'node_modules');
  cpSync(path.join(ROOT, 'node_modules', 'koffi'), path.join(modules, 'koffi'), {
    recursive: true,
  });
  cpSync(koffiLibrary, path.join(modules, '@koromix', path.basename(koffiLibrary)), {
    recursive: true,
  });
}

/** Long enough for a slow computer that emulates another. It only catches a hang. */
const TIMEOUT_MS = 180_000;

/** The output of `mice --json`, to be read in order. Other lines are kept to explain a failure. */
export class Transcript {
  private readonly unread: MiceEvent[] = [];
  private readonly lines: string[] = [];
  private readonly changes = new EventEmitter();
  private hasEnded = false;

  add(line: string): void {
    this.lines.push(line);
    if (line.startsWith('{"type"')) this.unread.push(JSON.parse(line));
    this.changes.emit('change');
  }

  end(): void {
    this.hasEnded = true;
    this.changes.emit('change');
  }

  /** The next event must have these values, so one that should not be there fails too. */
  async expect<Type extends MiceEvent['type']>(
    type: Type,
    values: Readonly<Record<string, unknown>> = {},
  ): Promise<Extract<MiceEvent, { type: Type }>> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    while (this.unread.length === 0 && !this.hasEnded && !signal.aborted) {
      await once(this.changes, 'change', { signal }).catch(() => {});
    }
    const event = this.unread.shift();
    const wanted = { type, ...values };
    const message = `Expected ${JSON.stringify(wanted)}. The last output:\n${this.lines.slice(-30).join('\n')}`;
    assert.deepEqual(event, { ...event, ...wanted }, message);
    return event as Extract<MiceEvent, { type: Type }>;
  }
}
