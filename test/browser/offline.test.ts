import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import serveStatic from 'serve-static';
import { expect, onTestFinished, test } from 'vitest';
import { serveApp } from '../support/app.ts';
import { go, press, see, useApp } from '../support/browser.ts';
import { scratchFolder } from '../support/command.ts';
import { playCards, playMatch, PROGRAMS, reviewed } from '../support/plays.ts';

const app = useApp();

function installed(page) {
  return page.evaluate(async () => {
    const { active } = await navigator.serviceWorker.ready;
    if (active.state !== 'activated')
      await new Promise((resolve) => active.addEventListener('statechange', resolve));
  });
}

/** Makes the app in `folder` a later build, whose page says which it is and in which one screen has changed. */
function publish(folder, build) {
  const edit = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to));
  const assets = readdirSync(join(folder, 'assets'));
  const [entry, screen] = [/^index-.*js$/, /^nulos-.*js$/].map((name) =>
    assets.find((file) => name.test(file)),
  );
  renameSync(join(folder, 'assets', screen), join(folder, `assets/nulos-${build}.js`));
  for (const name of ['sw.js', `assets/${entry}`]) edit(name, new RegExp(screen, 'g'), `nulos-${build}.js`);
  edit('sw.js', new RegExp(`(?<=${entry}",revision:)[^}]+`), `"${build}"`);
  edit('index.html', /<body[^>]*>/, `<body data-build="${build}">`);
  edit('sw.js', /(?<=url:"index.html",revision:")\w+/, build);
}

test('after one visit, everything works with the server stopped', { timeout: 300_000 }, async () => {
  const server = await serveApp();
  onTestFinished(server.stop);
  const page = await app.visit('', { url: server.url, serviceWorkers: 'allow' });
  await installed(page);
  await server.stop();
  await page.reload();
  await press(page, 'Play');
  await playMatch(page);
  await press(page, 'Review the deal');
  await reviewed(page);
  for (const play of Object.values(PROGRAMS)) await play(page, async () => {});
  await go(page, 'pontos');
  await expect
    .poll(() =>
      page
        .locator('.pile-cards img')
        .evaluateAll((cards) => cards.filter((card) => card.naturalWidth > 0).length),
    )
    .toBe(10);
});

test('on a plain static host, under a sub-path, it installs, keeps its policy, and updates without losing the match', async () => {
  const root = scratchFolder();
  cpSync('dist/web', join(root, 'games/tento'), { recursive: true });
  const serve = serveStatic(root);
  const host = createServer((request, response) =>
    serve(request, response, () => response.writeHead(404).end()),
  ).listen(0, '127.0.0.1');
  onTestFinished(() => host.close().closeAllConnections());
  await once(host, 'listening');
  const page = await app.visit('sueca', {
    url: `http://127.0.0.1:${host.address().port}/games/tento/`,
    serviceWorkers: 'allow',
    mayFail: /404/,
  });
  await installed(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect([errors, new URL(manifest.startUrl).pathname, manifest.icons.length]).toEqual([
    [],
    '/games/tento/',
    3,
  ]);
  expect(await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content')).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  );

  await playCards(page, 2);
  const other = await page.context().newPage();
  await other.goto(page.url().replace(/#.*/, '#/pontos'));
  await other.locator('[data-rank="K"]').waitFor();

  publish(join(root, 'games/tento'), 'second');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await see(page, 'A new version is ready');
  // Requests that go on while the old worker stops make Chromium give up on the new one.
  await page.evaluate(() =>
    addEventListener('click', () => {
      const requests = setInterval(() => void fetch('icon.svg'), 8);
      AbortSignal.timeout(1500).addEventListener('abort', () => clearInterval(requests));
    }),
  );
  await press(page, 'Reload');
  await page.locator('[data-build=second] .hand .legal').first().waitFor();
  expect([await page.locator('.hand button').count(), await page.locator('.notice').count()]).toEqual([8, 0]);

  // The other tab was left as it was, and its own button still works.
  await see(other, 'A new version is ready');
  expect(await other.locator('body').getAttribute('data-build')).toBeNull();
  await press(other, 'Reload');
  await other.locator('[data-build=second] [data-rank="K"]').waitFor();

  publish(join(root, 'games/tento'), 'third');
  await other.reload();
  await see(other, 'A new version is ready');
  await other.reload({ waitUntil: 'commit' });
  await other.locator('[data-build=third] [data-rank="K"]').waitFor();

  // A tab that is left behind catches up when it needs a screen that is gone.
  await go(page, 'nulos');
  await page.locator('[data-build=third] main input').first().waitFor();
});
