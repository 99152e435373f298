// What a long history costs the web app. Each device is filled as a person would fill it, by restoring a backup.
import { readFileSync } from 'node:fs';
import type { Browser, BrowserContext } from 'playwright-core';
import { median } from './measure.ts';
import { report } from './report.ts';

const [FEW, MANY] = [20, 10_000];
const LOADS = 9;
const SCREENS = { 'start-up': ['', '.hero'], 'the history': ['partidas', 'main li:nth-child(10)'] } as const;

function backupOf(count: number): Buffer {
  const saved = JSON.parse(readFileSync('test/fixtures/formats/match.v1.json', 'utf8')) as object;
  const record = JSON.parse(readFileSync('test/fixtures/sueca-record-v1.json', 'utf8')) as object;
  const values = Array.from({ length: count }, (_, index): [string, object] => {
    const started = Date.UTC(2026, 0, 1, index);
    const data = { ...saved, match: JSON.stringify(record), started };
    return [`match:0${started.toString(36)}-${index}`, { version: 1, data }];
  });
  return Buffer.from(
    JSON.stringify({ format: 'tento-backup', version: 1, data: Object.fromEntries(values) }),
  );
}

async function deviceWith(browser: Browser, url: string, count: number): Promise<BrowserContext> {
  const context = await browser.newContext({ locale: 'en', serviceWorkers: 'block' });
  context.setDefaultTimeout(300_000);
  const page = await context.newPage();
  await page.goto(`${url}#/ajustes`);
  const buffer = backupOf(count);
  const start = performance.now();
  await page
    .getByLabel('Restore a backup')
    .setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer });
  await page.getByText(`Restored: ${count} matches`).waitFor();
  if (count === MANY) report(`web: restoring ${MANY} matches, s`, (performance.now() - start) / 1000);
  await page.close();
  return context;
}

/** Milliseconds from the start of a new tab's navigation until `selector` is in the page. */
async function timeUntil(device: BrowserContext, address: string, selector: string): Promise<number> {
  const page = await device.newPage();
  await page.addInitScript(`window.shown = new Promise((resolve) =>
    new MutationObserver(() => document.querySelector('${selector}') && resolve(performance.now()))
      .observe(document, { subtree: true, childList: true }))`);
  await page.goto(address);
  const time: number = await page.evaluate('shown');
  await page.close();
  return time;
}

export async function benchHistory(browser: Browser, url: string): Promise<void> {
  const [few, many] = [await deviceWith(browser, url, FEW), await deviceWith(browser, url, MANY)];
  for (const [name, [route, selector]] of Object.entries(SCREENS)) {
    const [short, long]: [number[], number[]] = [[], []];
    for (let load = 0; load < LOADS; load++) {
      short.push(await timeUntil(few, `${url}#/${route}`, selector));
      long.push(await timeUntil(many, `${url}#/${route}`, selector));
    }
    report(`web: ${name}, ${MANY} matches against ${FEW}`, median(long) / median(short), { atMost: 1.5 });
  }
  await Promise.all([few.close(), many.close()]);
}
