import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
const packages = Object.entries(JSON.parse(readFileSync('package-lock.json', 'utf8')).packages);

/** The first release of each line that Tento claims. */
const CLAIMED = ['20.19.0', '22.12.0', '24.0.0', '26.0.0'];

test.each(CLAIMED)('Tento and every package that it installs accept Node %s', (version) => {
  const refusing = packages
    .filter(
      ([, { optional, engines: wanted }]) => !optional && !semver.satisfies(version, wanted?.node ?? '*'),
    )
    .map(([path]) => path);
  expect([semver.satisfies(version, engines.node), refusing]).toEqual([true, []]);
});

test.each(['20.18.3', '21.7.3', '22.11.0'])(
  'Tento does not claim Node %s, on which Vite will not build',
  (version) => {
    expect(semver.satisfies(version, engines.node)).toBe(false);
  },
);
