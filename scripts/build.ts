import { bundleGame } from './lib/bundle.ts';

await bundleGame();
