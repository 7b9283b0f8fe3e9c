import { defineConfig } from 'vitest/config';
import { KERNEL_FILE, kernelModule } from './scripts/kernel.mjs';

// Shared by every package: vitest finds it by looking upward.
export default defineConfig({
  plugins: [{ name: 'kernels', load: (file) => (KERNEL_FILE.test(file) ? kernelModule(file) : undefined) }],
  test: {
    include: ['src/**/*.test.{ts,tsx}'],
    exclude: process.env.SLOW_TESTS ? [] : ['**/*.slow.test.*'],
    // A workspace may have slow tests alone.
    passWithNoTests: !process.env.SLOW_TESTS,
    // No test measures time. The limit only ends a hang, so it leaves room for a slow machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    reporters: ['default', ['json', { outputFile: '.vitest/results.json' }]],
  },
});
