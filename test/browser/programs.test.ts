import { expect, test } from 'vitest';
import { expectSound, go, press, see, useApp } from '../support/browser.ts';
import { PROGRAMS } from '../support/plays.ts';

const app = useApp();

test.each(Object.entries(PROGRAMS))('%s is played through, and is sound on every screen', async (_, play) => {
  const page = await app.visit();
  await play(page, expectSound);
  await expectSound(page);
  const shown = await page.locator('main h2, main .figure, main .total').allTextContents();
  await page.reload();
  await expect
    .poll(() => page.locator('main h2, main .figure, main .total').allTextContents(), { timeout: 30_000 })
    .toEqual(shown);
});

test.each([
  ['pt-BR', 'Suas partidas', 'pt-BR'],
  ['pt-PT', 'As suas partidas', 'pt-PT'],
  ['de-DE', 'Your matches', 'en'],
])('a browser in %s gets its language', async (locale, text, language) => {
  const page = await app.visit('', { locale });
  await see(page, text);
  expect(await page.locator('html').getAttribute('lang')).toBe(language);
  await expectSound(page);
});

test('settings apply at once, survive a reload, and the back button goes back', async () => {
  const page = await app.visit();
  await press(page, 'Settings');
  await page.getByLabel('Four-colour deck').check();
  await page.getByLabel('Sound').check();
  await expectSound(page);
  await page.getByLabel('Dark').check();
  await page.getByLabel('Português (PT)').check();
  await page.reload();
  await page.goBack();
  await see(page, 'O casino');
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(16, 22, 42)');
  expect(await page.locator('img[src="cards/4/KD.svg"]').count()).toBe(1);
  await go(page, 'constructor');
  await see(page, 'Não há nada');
});
