import { defineConfig } from 'vitest/config';
import { KERNEL_FILE, kernelModule } from './scripts/kernel.mjs';

const SLOW = 'src/**/*.slow.test.{ts,tsx}';

/** @param {import('vitest/config').TestUserConfig} test */
const tier = (test) => ({
  root: process.cwd(),
  plugins: [
    {
      name: 'kernels',
      load: (/** @type {string} */ file) => (KERNEL_FILE.test(file) ? kernelModule(file) : undefined),
    },
  ],
  // No test measures time. The limit only ends a hang, so it leaves room for a slow machine.
  test: { testTimeout: 180_000, hookTimeout: 180_000, ...test },
});

// Loading the code anew for each file would take longer than most quick tests do.
const quick = tier({ name: 'quick', include: ['src/**/*.test.{ts,tsx}'], exclude: [SLOW], isolate: false });
const slow = tier({ name: 'slow', include: [SLOW] });

// Shared by every package: vitest finds it by looking upward.
export default defineConfig({
  test: {
    projects: process.env.SLOW_TESTS ? [quick, slow] : [quick],
    globalSetup: `${import.meta.dirname}/scripts/run-folder.mjs`,
    // A workspace may have slow tests alone.
    passWithNoTests: !process.env.SLOW_TESTS,
    reporters: ['default', ['json', { outputFile: '.vitest/results.json' }]],
  },
});
