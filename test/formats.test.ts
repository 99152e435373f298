// @vitest-environment happy-dom
// Formats are found by loading whatever declares one, so a new format or version cannot go without its fixture.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';

const FIXTURES = 'test/fixtures/formats';
const formats = vi.hoisted(() => []);

vi.mock('../src/core/versioned.ts', async (importOriginal) => {
  const original = await importOriginal();
  const versioned = (definition) => formats[formats.push(original.versioned(definition)) - 1];
  return { ...original, versioned };
});

for (const [path, load] of Object.entries(import.meta.glob(['../src/**/*.{ts,tsx}', '!**/*.test.ts'])))
  if (/\bversioned[(<]/.test(readFileSync(path.slice('../'.length), 'utf8'))) await load();

const versions = formats.flatMap((format) =>
  Array.from({ length: format.version }, (_, index) => ({
    format,
    version: index + 1,
    file: `${format.name}.v${index + 1}.json`,
  })),
);

const stored = (format, value) => JSON.parse(JSON.stringify(format.encode(value)));

test('every version of every format has a fixture, and every fixture still has its format', () => {
  expect(readdirSync(FIXTURES).toSorted()).toEqual(versions.map(({ file }) => file).toSorted());
});

test.each(versions)('$file opens, and loses nothing when it is stored again', ({ format, version, file }) => {
  const data = JSON.parse(readFileSync(`${FIXTURES}/${file}`, 'utf8'));
  const opened = format.open(version, data);
  expect(opened).toMatchObject({ ok: true });
  const latest = stored(format, opened.value);
  expect(stored(format, format.open(format.version, latest).value)).toEqual(latest);
  // What an upgrade makes of older data is pinned beside the fixtures, so that a change to it shows.
  const expected = version === format.version ? data : readUpgraded(file);
  expect({ data: latest }).toMatchObject({ data: expected });
});

function readUpgraded(file) {
  return JSON.parse(readFileSync(`test/fixtures/upgraded/${file}`, 'utf8'));
}
