import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectSound, go, press, see, storageOf, useApp } from '../support/browser.ts';
import { playCards } from '../support/plays.ts';

const app = useApp();

async function tableOf(page) {
  await page.locator('.hand .legal').first().waitFor();
  return page.locator('.hand img').evaluateAll((cards) => cards.map((card) => card.alt));
}

async function withStorage(entries) {
  const page = await app.visit();
  await page.evaluate((given) => Object.assign(localStorage, given), entries);
  await page.reload();
  return page;
}

test('a match survives a reload, is shared by two tabs, and outlives a closed one', async () => {
  const first = await app.visit('sueca');
  await playCards(first, 2);
  const before = await tableOf(first);
  await first.reload();
  expect(await tableOf(first)).toEqual(before);

  const second = await first.context().newPage();
  await second.goto(app.url);
  await press(second, 'Resume');
  await playCards(second, 1);
  await expect.poll(async () => (await tableOf(first)).length).toBe(7);
  await playCards(first, 1);
  const after = await tableOf(first);
  await first.close();
  await expect.poll(() => tableOf(second)).toEqual(after);
});

test('what version 1 stored opens whole', async () => {
  const stored = JSON.parse(readFileSync('test/fixtures/browser-storage-v1.json', 'utf8'));
  const page = await withStorage(stored);
  const screens = {
    partidas: 'Zé and Partner',
    soma: '<b>Zé</b> wins the race!',
    pontos: '61 points, 7 cards',
    'vinte-e-um': '4 right in 4 rounds',
    trials: 'Come in!',
    fichas: '30: 3 chips',
    poker: '<b>Zé</b>, 20',
    despoir: 'Start again',
    taxa: '14.50',
    nulos: '2147483658',
  };
  for (const [route, text] of Object.entries(screens)) await go(page, route).then(() => see(page, text));
  await go(page, 'sueca');
  expect(await tableOf(page)).toHaveLength(7);
  expect(await storageOf(page)).toEqual(stored);
});

test('damaged data is set aside, and newer data is left alone', async () => {
  const newer = '{"version":2,"data":"AAA"}';
  const page = await withStorage({ 'tento:settings': '{"version":1,"da', 'tento:pile': newer });
  await see(page, 'It was set aside');
  await go(page, 'pontos');
  await page.locator('[data-rank="K"]').click();
  await see(page, 'saved by a newer Tento');
  await see(page, '4 points, 1 card');
  await expectSound(page);
  expect(Object.values(await storageOf(page))).toEqual(expect.arrayContaining(['{"version":1,"da', newer]));
});

function fillStorage() {
  for (let size = 2 ** 22, key = 0; size >= 1;) {
    try {
      localStorage.setItem(String(key++), 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

function blockStorage() {
  Object.defineProperty(globalThis, 'localStorage', {
    get() {
      throw new DOMException('Access is denied', 'SecurityError');
    },
  });
}

test.each([
  ['full', fillStorage],
  ['blocked', blockStorage],
])('with storage %s, it says so and plays on', async (_, before) => {
  const page = await app.visit('sueca', { before });
  await see(page, 'full or blocked');
  await playCards(page, 2);
  await press(page, 'Home');
  await press(page, 'Resume');
  expect(await tableOf(page)).toHaveLength(8);
});
