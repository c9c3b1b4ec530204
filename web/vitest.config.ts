import { defineConfig, mergeConfig } from 'vitest/config';
import vite from './vite.config.ts';

export default mergeConfig(
  vite,
  defineConfig({
    resolve: { conditions: ['browser'] }, // otherwise Svelte resolves to its server build
    test: {
      environment: 'jsdom',
      setupFiles: 'vitest.setup.ts',
      include: ['{src,scripts}/**/*.test.ts'],
      pool: 'vmThreads', // which loads jsdom once, and not for each file
    },
  }),
);
