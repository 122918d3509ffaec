import path from 'node:path';
import { app } from 'electron';

/** The folder of the built game: the shell's own files, and the page's. */
export const BUILT: string = path.join(app.getAppPath(), 'dist');
