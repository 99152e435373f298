// A screen's styles stay in the page once it has been opened, so one screen's class must not reach into another.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const SCREENS = 'src/web/screens';
const SOURCES = new Map(
  readdirSync(SCREENS, { recursive: true })
    .map((name) => `${SCREENS}/${name.replaceAll('\\', '/')}`)
    .filter((file) => /\.(css|tsx?)$/.test(file))
    .map((file) => [file, readFileSync(file, 'utf8')]),
);

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, first]) => first);
const screenOf = (file) => file.split('/')[3];

/** The classes of the selectors that begin with one and ask for no other. */
function styledAlone(css) {
  const selectors = found(css.replaceAll(/\/\*[^]*?\*\//g, ''), /([^{};]+)\{/g).flatMap((list) =>
    list.split(/,\n/),
  );
  const classes = selectors
    .filter((selector) => selector.trim().startsWith('.'))
    .map((selector) => found(selector, /\.([a-z][\w-]*)/g));
  return new Set(classes.filter(({ length }) => length === 1).flat());
}

function classesIn(source) {
  const attributes = found(source, /class=("[^"]*"|\{.*?\}(?=\s[\w-]+=|>|$))/gm);
  const texts = attributes.flatMap((attribute) => found(attribute, /["'`]([\w -]+)/g));
  return texts.flatMap((text) => text.split(' '));
}

function loadedBy(screen) {
  const loaded = new Set([...SOURCES.keys()].filter((file) => screenOf(file) === screen));
  for (const file of loaded)
    for (const path of found(SOURCES.get(file) ?? '', /(?:from|import) '(\.[^']+)'/g))
      loaded.add(posix.join(file, '..', path));
  return loaded;
}

test('a screen looks the same whichever screens were opened before it', () => {
  const sheets = [...SOURCES]
    .filter(([file]) => file.endsWith('.css'))
    .map(([file, css]) => ({ file, names: styledAlone(css) }));
  const leaks = [...new Set([...SOURCES.keys()].map(screenOf))].flatMap((screen) => {
    const loaded = loadedBy(screen);
    const used = new Set(
      [...SOURCES].flatMap(([file, text]) => (screenOf(file) === screen ? classesIn(text) : [])),
    );
    return sheets
      .filter(({ file }) => !loaded.has(file))
      .flatMap(({ file, names }) =>
        [...names].filter((name) => used.has(name)).map((name) => `.${name} of ${file} in ${screen}`),
      );
  });
  expect(sheets.length).toBeGreaterThan(20);
  expect(leaks).toEqual([]);
});
