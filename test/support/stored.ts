// Devices that already hold something, for the browser tests.
import { readFileSync } from 'node:fs';
import { press } from './browser.ts';

export const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/formats/${name}.v1.json`, 'utf8'));
export const envelope = (data) => JSON.stringify({ version: 1, data });

/** As the first release kept them, a day apart, the oldest first. */
export function releasedMatches(count) {
  const saved = fixture('match');
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => {
      const started = Date.UTC(2026, 0, 1 + index, 12);
      const match = saved.match.replace('Zé', `Zé ${index + 1}`);
      return [`tento:match:0${started.toString(36)}-m${index + 1}`, envelope({ ...saved, match, started })];
    }),
  );
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

export async function tableOf(page) {
  await page.locator('.hand .legal').first().waitFor();
  return page.locator('.hand img').evaluateAll((cards) => cards.map((card) => card.alt));
}

export async function withStorage(app, entries) {
  const page = await app.visit();
  await page.evaluate((given) => Object.assign(localStorage, given), entries);
  await page.reload();
  return page;
}
