import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import serveStatic from 'serve-static';
import { expect, onTestFinished, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { INSECURE_HOST, serveApp } from '../support/app.ts';
import { startBalancer } from '../support/balancer.ts';
import { expectSound, go, press, see, seePassing, storageOf, useApp } from '../support/browser.ts';
import { reviewed } from '../support/plays.ts';

const app = useApp(['--pace', '0']);
const NETWORK = /ERR_|WebSocket connection/;

const linkIn = (page, name) => page.getByRole('textbox', { name }).inputValue();
const handOf = (page) =>
  page.locator('.hand button').evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
const routeOf = (link) => new URL(link).hash.slice(2);

async function host(options, name = 'Ana', game = 'Sueca') {
  const page = await app.visit('', options);
  await page.getByRole('link', { name: 'Play with friends' }).click();
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel(game).check();
  await press(page, 'Create the room');
  await see(page, 'you · host');
  return { page, route: routeOf(await linkIn(page, 'Link to the room')) };
}

async function guest(route, options, name, seat) {
  const page = await app.visit(route, options);
  await page.getByLabel('Your name').fill(name);
  await press(page, `Sit here: seat ${seat}`);
  await page.locator('.seats .own').waitFor();
  return page;
}

async function playToOneGame(page) {
  await page.getByText('Change a rule').click();
  for (const left of ['3', '2', '1']) {
    await press(page, 'One less');
    await page.locator('output', { hasText: left }).waitFor();
  }
}

/** Plays whatever is asked of a page until it holds `held` cards, or its match is over. */
function playDownTo(page, held = -1) {
  return page.waitForFunction(
    (enough) => {
      const named = (name) =>
        [...document.querySelectorAll('button')].find(({ textContent }) => textContent.startsWith(name));
      const cards = document.querySelectorAll('.hand button').length;
      if (named('Rematch') || (cards > 0 && cards <= enough)) return true;
      (document.querySelector('.hand .legal') ?? named('Next deal'))?.click();
      return false;
    },
    held,
    { polling: 100, timeout: 0 },
  );
}

test.each([
  ['a secure origin', '127.0.0.1', true],
  ['an insecure origin', INSECURE_HOST, false],
])(
  'on %s, four browsers finish a match, though one reloads and one goes offline',
  { timeout: 300_000 },
  async (_, name, isSecure) => {
    const url = app.url.replace('127.0.0.1', name);
    // Rui's network is a line of his own, which can be cut.
    const line = await startBalancer([Number(new URL(url).port)]);
    onTestFinished(() => line.close());
    const { page: ana, route } = await host({ url });
    const rui = await guest(route, { url: line.url.replace('127.0.0.1', name), mayFail: NETWORK }, 'Rui', 2);
    const pages = [
      ana,
      rui,
      await guest(route, { url }, '<b>Eva</b>', 3),
      await guest(route, { url }, 'Ivo', 4),
    ];
    expect(await ana.evaluate(() => isSecureContext)).toBe(isSecure);
    await playToOneGame(ana);
    await press(ana, 'Start');

    await Promise.all(pages.map((page) => playDownTo(page, 7)));
    const hand = await handOf(ana);
    await ana.reload();
    await expect.poll(() => handOf(ana)).toEqual(hand);
    await rui.context().setOffline(true);
    line.cut();
    await Promise.all([see(rui, 'Connection lost'), see(ana, 'Rui is away')]);
    await rui.context().setOffline(false);
    await Promise.all(pages.map((page) => playDownTo(page)));

    const headlines = await Promise.all(pages.map((page) => page.locator('.deal-end h2').textContent()));
    expect([
      headlines[0] === headlines[2],
      headlines[1] === headlines[3],
      headlines[0] === headlines[1],
    ]).toEqual([true, true, false]);
    for (const page of pages) await see(page, 'the shuffle was fair');
    await seePassing(rui, '<b>Eva</b>: Well played!', () => press(pages[2], 'Well played!'));
    for (const page of pages) await press(page, 'Rematch');
    await expect.poll(async () => (await handOf(rui)).length).toBe(10);
  },
);

test('with bots and a spectator: a personal link moves the seat, and the match is reviewed from that seat', async () => {
  const { page: phone, route } = await host();
  await press(phone, 'Sit here: seat 3');
  await phone.locator('.seats .north.own').waitFor();
  await playToOneGame(phone);
  await expectSound(phone);
  const rui = await guest(route, {}, 'Rui', 1);
  await press(phone, 'Start, with bots in the empty seats');
  const spectator = await app.visit(route);
  await see(spectator, 'You are watching from Rui’s seat.');
  await Promise.all([playDownTo(phone, 8), playDownTo(rui, 8)]);
  await phone.getByRole('button', { name: 'Last trick' }).click();
  await expect.poll(() => phone.locator('.last-trick li').count()).toBe(4);
  await press(phone, 'Close');
  await expectSound(phone);
  expect(await handOf(spectator)).toEqual([]);

  await press(phone, 'Table');
  await phone.getByText('Move to another device').click();
  await expectSound(phone);
  const hand = await handOf(phone);
  const tablet = await app.visit(routeOf(await linkIn(phone, 'Your personal link')));
  await see(phone, 'This seat was opened in another tab, or on another device.');
  await expect.poll(() => handOf(tablet)).toEqual(hand);
  expect(routeOf(tablet.url())).toBe(route);

  await Promise.all([playDownTo(tablet), playDownTo(rui)]);
  await expectSound(tablet);
  await press(tablet, 'Deal 1');
  await reviewed(tablet);
  await go(tablet, 'partidas');
  await see(tablet, 'Ana and Rui');
  await press(tablet, 'Deal 1');
  await press(tablet, 'Resume');
  await see(tablet, 'Rematch');
  expect(Object.keys(await storageOf(spectator)).filter((key) => key.includes('match:'))).toEqual([]);
});

test('two browsers race, and both see the numbers', async () => {
  const { page: ana, route } = await host({ inRealTime: true }, 'Ana', 'Sum race');
  const rui = await guest(route, { inRealTime: true }, 'Rui', 2);
  await press(ana, 'Start');
  const watch = (page) =>
    page.evaluate(() => {
      globalThis.shown = new Set();
      new MutationObserver(() => shown.add(document.querySelector('.flashed span'))).observe(document, {
        subtree: true,
        childList: true,
      });
    });
  const shownOn = (page) =>
    page.evaluate(() => [...shown].filter(Boolean).map(({ textContent }) => Number(textContent)));
  await Promise.all([watch(ana), watch(rui)]);
  await press(ana, 'Show the numbers');
  await Promise.all([ana.locator('.keypad').waitFor(), see(rui, 'Ana is adding up…')]);
  const numbers = await shownOn(ana);
  expect([numbers.length, await shownOn(rui)]).toEqual([2, numbers]);
  await ana.reload();
  await ana.getByLabel('What is the sum?').fill(String(sum(numbers)));
  await ana.keyboard.press('Enter');
  await rui.locator('.die').waitFor();
  await expectSound(rui);

  await press(rui, 'Table');
  await press(rui, 'Propose to end the match');
  await press(ana, 'Agree to end it');
  await press(ana, 'Change seats or rules');
  await see(rui, 'Ana chooses the rules');
});

test('a name is asked for, and a link that is cut short or leads nowhere says so', async () => {
  const page = await app.visit('sala', { mayFail: /404/ });
  await press(page, 'Create the room');
  await see(page, 'Type a name');
  await expectSound(page);
  await go(page, 'sala/abcd');
  await see(page, 'damaged or cut short');
  await go(page, `sala/${'0'.repeat(16)}`);
  expect(await page.getByRole('alert').textContent()).toMatch(/^There is no such room/);
});

test('the static build says that rooms need a server', async () => {
  const serve = serveStatic('dist/web');
  const files = createServer((request, response) =>
    serve(request, response, () => response.writeHead(404).end()),
  ).listen(0, '127.0.0.1');
  onTestFinished(() => files.close().closeAllConnections());
  await once(files, 'listening');
  const page = await app.visit('sala', { url: `http://127.0.0.1:${files.address().port}/` });
  await see(page, 'Rooms need a server');
  expect(await page.getByRole('button', { name: 'Create the room' }).count()).toBe(0);
  await expectSound(page);
});

test('what version 1 kept of a room opens whole', async () => {
  const stored = JSON.parse(readFileSync('test/fixtures/browser-room-v1.json', 'utf8'));
  const page = await app.visit();
  await page.evaluate((given) => Object.assign(localStorage, given), stored);
  await go(page, 'sala');
  await see(page, 'Your rooms');
  await go(page, 'partidas');
  await see(page, 'Ana and Rui');
  expect(await storageOf(page)).toEqual(stored);
});

test('a server that keeps rooms to those with its key asks for it', async () => {
  const { url, stop } = await serveApp(['--host-key', 'open sesame']);
  onTestFinished(stop);
  const page = await app.visit('sala', { url, mayFail: /403/ });
  await page.getByLabel('Your name').fill('Ana');
  await press(page, 'Create the room');
  await page.getByLabel('The host’s key').fill(' open sesame ');
  await expectSound(page);
  await press(page, 'Create the room');
  await see(page, 'you · host');
  expect(await linkIn(page, 'Link to the room')).not.toContain('sesame');
});
