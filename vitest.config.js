import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    globalSetup: ['test/support/find-browser.ts', 'test/support/find-redis.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Only a guard against hangs: speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 600_000,
    expect: { requireAssertions: true },
  },
});
