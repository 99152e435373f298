import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser, serveApp } from '../support/app.ts';
import { hurry, PHONE, press } from '../support/browser.ts';
import { startCaddy } from '../support/caddy.ts';
import { PATIENCE } from '../support/patience.ts';
import { playCards } from '../support/plays.ts';

test('behind Caddy, the app installs, and then starts and plays with no network', async () => {
  const [server, browser] = await Promise.all([
    serveApp(['--trust-proxy']),
    launchBrowser('--ignore-certificate-errors'),
  ]);
  onTestFinished(() => Promise.all([server.stop(), browser.close()]));
  const caddy = await startCaddy(new URL(server.url).port);
  const context = await browser.newContext({ viewport: PHONE, locale: 'en-GB', reducedMotion: 'reduce' });
  context.setDefaultTimeout(PATIENCE);
  await context.addInitScript(hurry);
  const first = await context.newPage();
  expect((await first.goto(caddy.url)).headers().server).toBe('Caddy');
  await first.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await first.close();

  await caddy.stop();
  const second = await context.newPage();
  expect((await second.goto(caddy.url)).fromServiceWorker()).toBe(true);
  await press(second, 'Play');
  await playCards(second, 2);
});
