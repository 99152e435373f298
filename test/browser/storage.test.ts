import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectSound, go, press, see, storageOf, useApp } from '../support/browser.ts';
import { scratchFile } from '../support/command.ts';
import { playCards } from '../support/plays.ts';
import { downloaded, envelope, fixture, releasedMatches, tableOf, withStorage } from '../support/stored.ts';

const app = useApp();

async function restore(page, file, said) {
  await page.getByLabel('Restore a backup').setInputFiles(scratchFile(file));
  await see(page, said);
}

/** Runs in the page: while the cookie says so, the archive's writes fail as they do on a full disk. */
function fillArchive() {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  IDBObjectStore.prototype.put = function (...args) {
    const request = put.apply(this, args);
    if (document.cookie === 'full=yes') request.addEventListener('success', () => this.transaction.abort());
    return request;
  };
}

function setFull(page, isFull) {
  return page.evaluate((answer) => void (document.cookie = `full=${answer}`), isFull ? 'yes' : 'no');
}

function warnsOfClosing(page) {
  return page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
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
  const page = await withStorage(app, stored);
  const screens = {
    partidas: 'Zé and Amélia',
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
  const page = await withStorage(app, { 'tento:settings': '{"version":1,"da', 'tento:pile': newer });
  await see(page, 'It was set aside');
  await go(page, 'pontos');
  await page.locator('[data-rank="K"]').click();
  await see(page, 'saved by a newer Tento');
  await see(page, '4 points, 1 card');
  await expectSound(page);
  expect(Object.values(await storageOf(page))).toEqual(expect.arrayContaining(['{"version":1,"da', newer]));
});

test('a migration that is cut short loses nothing, and a released tab keeps what it is using', async () => {
  const released = releasedMatches(25);
  const keys = Object.keys(released);
  const current = keys[0];
  const stored = { ...released, 'tento:current-match': envelope(current.replace('tento:match:', '')) };
  const page = await app.visit('', { before: fillArchive, mayFail: /404/ });
  await see(page, 'Sueca');
  await setFull(page, true);
  await page.evaluate((given) => Object.assign(localStorage, given), stored);
  await page.reload();
  await go(page, 'partidas');
  await see(page, 'Zé 25 and');
  expect(await storageOf(page)).toEqual(stored);

  await setFull(page, false);
  await page.reload();
  await expect
    .poll(async () => Object.keys(await storageOf(page)).toSorted())
    .toEqual(['tento:current-match', current, ...keys.slice(-10)]);

  // A released tab knows only localStorage.
  const old = await page.context().newPage();
  await old.goto(`${app.url}licences.txt`);
  await old.evaluate((key) => (localStorage[key] = localStorage[key].replace('Zé 25', 'Rui')), keys[24]);
  await see(page, 'Rui and');
  await page.reload();
  await press(page, 'Show older');
  await see(page, 'Zé 6 and');
  await press(page, 'Show older');
  await see(page, 'Zé 2 and');
  expect(await page.locator('main li').count()).toBe(25);

  await go(page, keys[1].replace('tento:match:', 'sueca/'));
  await page.reload();
  expect(await tableOf(page)).toHaveLength(7);
});

test('one backup moves everything, twice is harmless, and one with no room changes nothing', async () => {
  const pad = fixture('tento-score-pad');
  const first = await withStorage(app, {
    ...releasedMatches(30),
    'tento:pad:0my2ms01f-a': envelope(pad),
    'tento:progress': envelope(fixture('tento-progress')),
    'tento:pile': envelope('AK'),
  });
  await go(first, 'ajustes');
  const backup = await downloaded(first, 'Save a backup');
  const contents = '30 matches, 1 score pad, training progress, and settings';
  await see(first, `The backup holds ${contents}.`);
  await see(first, 'seven days');
  await expectSound(first);

  const page = await app.visit('ajustes', { before: fillArchive });
  await setFull(page, true);
  await restore(page, backup, 'was not imported: this browser’s storage has no room');
  await restore(page, backup.slice(0, -9), 'cut short');
  await press(page, 'Save a backup');
  await see(page, 'nothing to save yet');

  await setFull(page, false);
  await restore(page, backup, `Restored: ${contents}.`);
  await page.reload();
  await restore(page, backup, `Already here: ${contents}.`);
  const again = JSON.parse(await downloaded(page, 'Save a backup')).data;
  const { progress, ...others } = JSON.parse(backup).data;
  expect(again).toMatchObject(others);
  expect(again.progress.data).toMatchObject({
    profiles: progress.data.profiles.map(({ name, sittings }) => ({ name, sittings })),
  });
  await go(page, 'partidas');
  await see(page, 'Zé 30 and');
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
  for (const name of ['localStorage', 'indexedDB'])
    Object.defineProperty(globalThis, name, {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
}

test('with storage full, it says so and warns of closing until a retry finds room', async () => {
  const page = await app.visit('sueca', { before: fillArchive });
  await playCards(page, 1);
  await setFull(page, true);
  await page.evaluate(fillStorage);
  await playCards(page, 2);
  await see(page, 'full or blocked');
  expect([(await tableOf(page)).length, await warnsOfClosing(page)]).toEqual([7, true]);

  // Only the archive has room again, so localStorage's older text must give way.
  await setFull(page, false);
  await page.getByText('full or blocked').waitFor({ state: 'detached' });
  await expect.poll(() => warnsOfClosing(page)).toBe(false);
  await page.reload();
  expect(await tableOf(page)).toHaveLength(7);
});

test('with storage blocked, it says so, plays on, and can still save a backup', async () => {
  const page = await app.visit('sueca', { before: blockStorage });
  await see(page, 'full or blocked');
  await playCards(page, 2);
  await press(page, 'Home');
  await press(page, 'Resume');
  expect(await tableOf(page)).toHaveLength(8);
  await press(page, 'Backup');
  await downloaded(page, 'Save a backup');
  await see(page, 'The backup holds 1 match');
});
