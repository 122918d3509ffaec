import { defineConfig } from 'vitest/config';

const PURE_TESTS = '{engine,renderer/{audio,input,layout,motion,scene}}/**/*.test.ts';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    // Several tests visit every cloth there is. The limit only catches a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        // These files share their modules, so each worker enumerates the cloths only once.
        test: { name: 'pure', include: [PURE_TESTS], isolate: false, unstubGlobals: true },
      },
      {
        extends: true,
        test: {
          name: 'isolated',
          include: ['{renderer,electron,scripts}/**/*.test.ts'],
          exclude: [PURE_TESTS],
        },
      },
    ],
  },
});
