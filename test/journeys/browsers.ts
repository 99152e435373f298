// Each starts a browser, and gives a way to open a tab and to stop it all.
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from 'puppeteer-core';
import { launchBrowser } from '../support/app.ts';
import { PHONE } from '../support/browser.ts';
import { PATIENCE } from '../support/patience.ts';
import { needProgram, PROGRAMS } from '../support/system-programs.ts';
import type { Tab } from './person.ts';
import { webkit } from './webkit.ts';

const SECOND_TAP_MS = 120;

/** Puppeteer's pages and Playwright's are alike in all of this. */
function tabOf(context, page, tap): Tab {
  page.setDefaultTimeout(PATIENCE);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    tap,
    type: (text) => page.keyboard.type(text),
    close: () => context.close(),
  };
}

/** The system's own Firefox, over WebDriver BiDi. It can look up no name, and so reaches none of its maker's services. */
async function firefox() {
  const browser = await launch({
    browser: 'firefox',
    executablePath: needProgram(PROGRAMS.firefox),
    defaultViewport: PHONE,
    timeout: 2 * PATIENCE,
    extraPrefsFirefox: { 'network.dns.disabled': true, 'network.trr.mode': 5, 'network.proxy.type': 0 },
  });
  async function newTab() {
    const context = await browser.createBrowserContext();
    const page = await context.newPage({ type: 'window' });
    return tabOf(context, page, ({ x, y }) => page.mouse.click(x, y));
  }
  return { newTab, stop: () => browser.close() };
}

/** Each event carries its time, so the gap between the taps holds on a busy machine. */
async function tapTwice(devtools, { x, y, isRepeatable }) {
  const start = Date.now();
  async function click(clickCount, delay) {
    await sleep(Math.max(0, start + delay - Date.now()));
    const event = { x, y, button: 'left', clickCount, timestamp: (start + delay) / 1000 };
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', { ...event, type });
  }
  await click(1, 0);
  if (!isRepeatable) await click(2, SECOND_TAP_MS);
}

/** Chromium, under a thumb that bounces. */
async function doubleTaps() {
  const browser = await launchBrowser();
  async function newTab() {
    const context = await browser.newContext({ viewport: PHONE });
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    return tabOf(context, page, (spot) => tapTwice(devtools, spot));
  }
  return { newTab, stop: () => browser.close() };
}

export const BROWSERS = { firefox, webkit, doubleTaps };
