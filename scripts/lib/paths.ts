import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** This is also right in the built `crease-cafe` command, which lies as deep as this file. */
export const ROOT: string = fileURLToPath(new URL('../..', import.meta.url));
export const BUILT_RENDERER: string = path.join(ROOT, 'dist', 'renderer');
export const BUILT_PHONE: string = path.join(ROOT, 'dist', 'phone');
/** The fonts that go into the renderer's build. No package holds this folder. */
export const BUILT_FONTS: string = path.join(ROOT, 'dist', 'fonts');
export const BUILT_SHELL: string = path.join(ROOT, 'dist', 'electron');
export const BUILT_COMMAND: string = path.join(ROOT, 'dist', 'command');
export const LICENCES: string = path.join(ROOT, 'dist', 'LICENSES.txt');
/** Large downloads of the slow checks, and the scripts that the driver builds. */
export const CACHE: string = path.join(ROOT, 'node_modules', '.cache', 'crease-cafe');
export const TEST_RESULTS: string = path.join(ROOT, 'test-results');
