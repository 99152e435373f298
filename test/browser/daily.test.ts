import { expect, test } from 'vitest';
import { dealOfDay } from '../../src/training/daily/schedule.ts';
import { expectSound, go, press, see, useApp } from '../support/browser.ts';

const app = useApp();

/** Runs in the page: the clock is ahead by what `setClock` says, and is looked at often. */
function movableClock() {
  const [Real, every] = [Date, globalThis.setInterval];
  globalThis.Date = class extends Real {
    static now = () => Real.now() + Number(localStorage.getItem('clock'));
    constructor(...given) {
      super(...(given.length > 0 ? given : [Date.now()]));
    }
  };
  globalThis.setInterval = (work, delay) => every(work, delay / 100);
}

function setClock(page, moment) {
  return page.evaluate((ahead) => localStorage.setItem('clock', ahead), Date.parse(moment) - Date.now());
}

async function visitAt(moment, timezoneId, options = {}) {
  const page = await app.visit('dia', { before: movableClock, timezoneId, ...options });
  await setClock(page, moment);
  return page;
}

async function handOn(page) {
  await page.locator('.hand .legal').first().waitFor();
  const cards = await page
    .locator('.hand button')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.card));
  return cards.toSorted();
}

async function playCards(page, count, which = 'first') {
  for (let played = 0; played < count; played++) {
    const name = await page.locator('.hand .legal')[which]().getAttribute('data-card');
    await page.locator(`[data-card="${name}"]`).click({ position: { x: 8, y: 20 } });
    await page.locator(`[data-card="${name}"]`).waitFor({ state: 'detached' });
  }
}

async function resultOn(page) {
  await page.getByRole('heading', { name: /(of|behind|with) the Master/ }).waitFor();
  return (await page.locator('.figure').allTextContents()).map(Number);
}

test('one date has one deal and one result in every country, and only the first attempt counts', async () => {
  const [lisbon, recife] = await Promise.all([
    visitAt('2027-03-28T00:10:00Z', 'Europe/Lisbon', { permissions: ['clipboard-read', 'clipboard-write'] }),
    visitAt('2027-03-29T02:00:00Z', 'America/Recife'),
  ]);
  const [result, same] = await Promise.all(
    [lisbon, recife].map(async (page) => {
      await see(page, 'March 28');
      await press(page, 'Play today’s deal');
      expect(await handOn(page)).toEqual(dealOfDay('2027-03-28').hands[0].toSorted());
      expect(await page.locator('.tools button').allTextContents()).toEqual(['Last trick', 'Rules']);
      await playCards(page, 3);
      await page.reload();
      await playCards(page, 7);
      return resultOn(page);
    }),
  );
  expect(same).toEqual(result);
  await expectSound(lisbon);
  await press(lisbon, 'How the Master played');
  expect(await lisbon.getByRole('dialog').getByText('Master', { exact: true }).count()).toBe(10);
  await press(lisbon, 'Close');
  await press(lisbon, 'Share the result');
  await press(lisbon, 'Copy');
  await see(lisbon, 'Copied.');
  const line = await lisbon.evaluate(() => navigator.clipboard.readText());
  expect(line).toMatch(
    /^Tento · Deal of the day · March 28 · (\d+ points? (ahead of|behind)|Level with) the Master \S+#\/dia$/,
  );

  await go(lisbon, 'dia');
  await press(lisbon, 'Play it for practice');
  await see(lisbon, 'this attempt does not count');
  await playCards(lisbon, 10, 'last');
  expect((await resultOn(lisbon))[0]).not.toBe(result[0]);
  expect(await lisbon.getByRole('button', { name: 'Share the result' }).count()).toBe(0);
  await press(lisbon, 'Deal of the day');
  await see(lisbon, '1 day in a row');
  expect(await resultOn(lisbon)).toEqual(result);
  await expectSound(lisbon);
  await press(lisbon, 'Review the deal');
  await lisbon.getByRole('heading', { name: 'Mistakes' }).waitFor();
});

test('a deal that midnight interrupts counts for its day, offline too, and a missed day ends the streak', async () => {
  const page = await visitAt('2027-10-30T22:00:00Z', 'Europe/Lisbon', { serviceWorkers: 'allow' });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.reload();
  await page.context().setOffline(true);
  await see(page, 'October 30');
  await press(page, 'Play today’s deal');
  await playCards(page, 2);
  await go(page, 'dia');
  await see(page, 'Resume');
  await setClock(page, '2027-10-30T23:00:01Z');
  await press(page, 'Finish the deal of October 30');
  await playCards(page, 8);
  await resultOn(page);
  await press(page, 'Deal of the day');
  await press(page, 'Play today’s deal');
  expect(await handOn(page)).toEqual(dealOfDay('2027-10-31').hands[0].toSorted());
  await playCards(page, 10);
  await press(page, 'Share the result');
  await see(page, '🔥 2 days in a row');
  await go(page, 'dia');
  await setClock(page, '2027-11-01T23:00:00Z');
  await see(page, 'November 1');
  await see(page, '2 days in a row');
  await setClock(page, '2027-11-02T00:00:01Z');
  await see(page, 'Play today to start a streak');
});

test('the history opens it at its own table, and removing it gives no second first attempt', async () => {
  const page = await app.visit('dia');
  await press(page, 'Play today’s deal');
  await playCards(page, 1);
  const table = page.url();
  await go(page, 'partidas');
  await press(page, 'Resume');
  await page.waitForURL(table);
  expect(await handOn(page)).toHaveLength(9);
  await go(page, 'partidas');
  await press(page, 'Delete');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await see(page, 'The matches that you play');
  await go(page, 'dia');
  await see(page, 'Your first attempt is unfinished');
  await press(page, 'Play it for practice');
  await see(page, 'this attempt does not count');
});
