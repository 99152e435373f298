import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { launchBrowser, serveApp } from '../test/support/app.ts';
import { benchHistory } from './history.ts';
import { median } from './measure.ts';
import { report } from './report.ts';

const SLOWDOWN = 4;
const DEALS = 3;
/** 10 dan, by its place on the ladder. */
const FLASH = { grade: 29, numbers: 15, milliseconds: 3000, rounds: 10 };
const TWO_FRAMES_MS = 33.3;

/** Times every task of the main thread over 50 ms, and every answer of a worker. */
const WATCH = `
  window.longTasks = [];
  window.replies = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: 'longtask' });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...args) {
    const start = performance.now();
    this.addEventListener('message', () => replies.push(performance.now() - start), { once: true });
    post.apply(this, args);
  };`;

async function openPage(browser: Browser): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    locale: 'en',
    serviceWorkers: 'block',
  });
  await context.addInitScript(WATCH);
  return context.newPage();
}

async function benchFirstScreen(browser: Browser, url: string): Promise<void> {
  const page = await openPage(browser);
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.body());
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(scripts)).reduce((total, script) => total + gzipSync(script).length, 0);
  report('web: gzipped script for the first screen, kB', bytes / 1000, { atMost: 60 });
}

async function playDeal(page: Page, url: string): Promise<{ longTasks: number[]; replies: number[] }> {
  await page.goto(`${url}#/ajustes`);
  await page.getByLabel('Fast').check();
  await page.goto(`${url}#/nova-partida`);
  await page.getByLabel('Master').check();
  await page.getByRole('button', { name: 'Deal the cards' }).click();
  await page.locator('.hand .legal').first().waitFor();
  await page.evaluate('longTasks.length = 0');
  for (let held = 10; held > 0; held--) await page.locator('.hand .legal').first().click();
  await page.locator('.deal-end').waitFor();
  return page.evaluate('({ longTasks, replies })');
}

async function benchThinking(browser: Browser, url: string): Promise<void> {
  const [longTasks, replies]: [number[], number[]] = [[], []];
  for (let deal = 0; deal < DEALS; deal++) {
    const watched = await playDeal(await openPage(browser), url);
    longTasks.push(...watched.longTasks);
    replies.push(...watched.replies);
  }
  report('web: main-thread tasks over 50 ms while level 4 plays', longTasks.length, { atMost: 0 });
  // Chromium's CPU throttling does not reach workers, so a slower processor is reckoned by multiplying.
  report(`web: level 4, median reply × ${SLOWDOWN}, ms`, SLOWDOWN * median(replies));
  report(`web: level 4, slowest reply × ${SLOWDOWN}, ms`, SLOWDOWN * Math.max(...replies), { atMost: 1200 });
}

/**
 * Element Timing reports when the compositor put an element on the screen, and nothing for one that was never
 * painted. It is asked for on each number, and on the question that ends the last.
 */
const WATCH_PAINTS = `
  window.roundPainted = new Promise((resolve) => {
    const paints = [];
    new PerformanceObserver((list) => {
      paints.push(...list.getEntries().map(({ identifier, renderTime }) => ({ identifier, renderTime })));
      if (paints.some(({ identifier }) => identifier === 'question')) resolve(paints);
    }).observe({ type: 'element' });
  });
  new MutationObserver(() => {
    document.querySelector('.flashed span')?.setAttribute('elementtiming', 'number');
    document.querySelector('.keypad label b')?.setAttribute('elementtiming', 'question');
  }).observe(document.body, { subtree: true, childList: true });`;

async function benchFlash(browser: Browser, url: string): Promise<void> {
  const page = await openPage(browser);
  const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  await page.goto(`${url}#/treino/flash`);
  await page.getByLabel('The 40 grades').check();
  await page.getByLabel('Grade', { exact: true }).fill(String(FLASH.grade));
  await press('Start');
  await press('I understand, go on');
  const [painted, errors]: [number[], number[]] = [[], []];
  for (let round = 0; round < FLASH.rounds; round++) {
    await page.evaluate(WATCH_PAINTS);
    await press(round === 0 ? 'Show' : 'Next');
    const paints: { identifier: string; renderTime: number }[] = await page.evaluate('roundPainted');
    const moments = paints.map(({ renderTime }) => renderTime);
    painted.push(
      new Set(paints.filter(({ identifier }) => identifier === 'number').map(({ renderTime }) => renderTime))
        .size,
    );
    errors.push(Math.abs(Math.max(...moments) - Math.min(...moments) - FLASH.milliseconds));
    await press('1');
    await press('Check');
  }
  report('web: 15 numbers in 3 s, fewest painted', Math.min(...painted), { atLeast: FLASH.numbers });
  report('web: 15 numbers in 3 s, median error of the total, ms', median(errors));
  report('web: 15 numbers in 3 s, worst error of the total, ms', Math.max(...errors), {
    atMost: TWO_FRAMES_MS,
  });
}

export async function benchWeb(): Promise<void> {
  const [browser, { url, stop }] = await Promise.all([launchBrowser(), serveApp()]);
  try {
    await benchFirstScreen(browser, url);
    await benchHistory(browser, url);
    await benchFlash(browser, url);
    await benchThinking(browser, url);
  } finally {
    await Promise.all([browser.close(), stop()]);
  }
}
