import axe from 'axe-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser, serveApp } from './app.ts';
import { PATIENCE } from './patience.ts';

export const PHONE = { width: 360, height: 640 };

/** Runs in the page: timers fire twenty times sooner, so that whole games fit in a test. */
export function hurry() {
  const wait = globalThis.setTimeout;
  globalThis.setTimeout = (work, delay = 0) => wait(work, delay / 20);
}

/** One server and one browser for a test file. A test fails if a page logs an error or reaches another origin. */
export function useApp(flags = []) {
  const app = { url: '', visit };
  let browser, server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serveApp(flags)]);
    app.url = server.url;
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  async function visit(
    route = '',
    { url = app.url, inRealTime = false, before = () => {}, mayFail = /$^/, ...options } = {},
  ) {
    const context = await browser.newContext({
      viewport: PHONE,
      locale: 'en-GB',
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
      ...options,
    });
    const faults = [];
    context.on(
      'console',
      (message) => message.type() === 'error' && !mayFail.test(message.text()) && faults.push(message.text()),
    );
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on(
      'request',
      (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      if (faults.length > 0) throw new Error(`The page misbehaved:\n${faults.join('\n')}`);
    });
    context.setDefaultTimeout(PATIENCE);
    if (!inRealTime) await context.addInitScript(hurry);
    await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(`${url}#/${route}`);
    return page;
  }

  return app;
}

export function go(page, route) {
  return page.evaluate((hash) => (location.hash = hash), `#/${route}`);
}

export function press(page, name) {
  return page
    .getByRole('button', { name, exact: true })
    .or(page.getByRole('link', { name, exact: true }))
    .first()
    .click();
}

/**
 * Taps a control that is `aria-disabled`. A forced click waits for nothing, and could land on the shield of an earlier
 * tap; hovering waits until the control itself is under the pointer.
 */
export async function tapDisabled(control) {
  await control.hover();
  await control.click({ force: true });
}

export function see(page, text) {
  return page.getByText(text).first().waitFor();
}

/** For text that `cause` shows only for a moment, which a busy machine could miss between two looks. */
export async function seePassing(page, text, cause) {
  const watch = await page.evaluateHandle((wanted) => {
    const state = { wasSeen: false };
    const look = () => (state.wasSeen ||= document.body.textContent.includes(wanted));
    new MutationObserver(look).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return state;
  }, text);
  await cause();
  await page.waitForFunction((state) => state.wasSeen, watch);
}

export function storageOf(page) {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
}

/** No violation that axe knows of, in the light theme or the dark, and no sideways scroll. */
export async function expectSound(page) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() =>
      globalThis.axe.run({ preload: false, rules: { 'target-size': { enabled: true } } }),
    );
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id} (${colorScheme}): ${html} ${failureSummary}`),
      ),
    ).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
