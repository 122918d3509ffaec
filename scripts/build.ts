import { buildRelease } from './lib/release.ts';

await buildRelease();
