import { defineConfig } from 'vitest/config';
import { PATIENCE } from './test/support/patience.ts';

const testsIn = (folder) => `${folder}/**/*.test.{ts,tsx}`;
const journeysIn = (browser) => ({ include: [testsIn('test/journeys')], provide: { browser } });

const CHROMIUM = { globalSetup: 'test/support/find-browser.ts' };
const IF_AVAILABLE = { globalSetup: 'test/support/if-available.ts' };
const ENGINE = testsIn('src/games/sueca/{engine,bots}');

/** A project's global set-up runs only when one of its files does. Projects start in the order of their names. */
const PROJECTS = {
  browser: { include: [testsIn('test/browser')], ...CHROMIUM },
  command: {
    include: [testsIn('test')],
    exclude: [testsIn('test/{browser,journeys,lts,rooms}'), 'test/package.test.ts'],
  },
  engine: { include: [ENGINE] },
  'journeys-double-taps': { ...journeysIn('doubleTaps'), ...CHROMIUM },
  'journeys-firefox': { ...journeysIn('firefox'), ...IF_AVAILABLE },
  'journeys-webkit': { ...journeysIn('webkit'), ...IF_AVAILABLE },
  lts: { include: [testsIn('test/lts')], ...IF_AVAILABLE },
  package: { include: ['test/package.test.ts'] },
  rooms: { include: [testsIn('test/rooms')], globalSetup: 'test/support/find-redis.ts' },
  unit: { include: [testsIn('src')], exclude: [ENGINE] },
};

const SHARED = {
  setupFiles: ['test/support/seed.ts'],
  testTimeout: 5 * PATIENCE,
  hookTimeout: 10 * PATIENCE,
  expect: { requireAssertions: true, poll: { timeout: PATIENCE } },
};

export default defineConfig({
  test: {
    projects: Object.entries(PROJECTS).map(([name, test]) => ({ test: { name, ...SHARED, ...test } })),
    // The default leaves a core free, which on two cores is one file at a time.
    maxWorkers: '100%',
  },
});
