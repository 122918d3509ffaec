// npm runs this before it packs the game, which it also does to install from a git URL.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const root = new URL('..', import.meta.url);

// npm also runs it after the `npm ci` of install.mjs, whose commands build what they need.
if (!process.env.CREASE_CAFE_ONLY_INSTALL) {
  if (!existsSync(new URL('node_modules/tsx', root))) await import('./install.mjs');
  execSync('node --import tsx scripts/build.ts', { cwd: root, stdio: 'inherit' });
}
