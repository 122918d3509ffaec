import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{engine,renderer,electron,scripts}/**/*.test.ts'],
    maxWorkers: '100%',
    // Several tests visit every cloth there is. The limit only catches a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
