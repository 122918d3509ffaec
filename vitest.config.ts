import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    // Several tests visit every cloth there is. The limit only catches a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        // Importing these modules does nothing, so the tests can share them, and each worker
        // enumerates the cloths only once.
        test: {
          name: 'game',
          include: ['{engine,renderer}/**/*.test.ts'],
          isolate: false,
          unstubGlobals: true,
        },
      },
      { extends: true, test: { name: 'shell', include: ['{electron,scripts}/**/*.test.ts'] } },
    ],
  },
});
