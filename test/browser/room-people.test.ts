// Rooms as people really use them: on two devices, with another's link, and while looking at other screens.
import { expect, onTestFinished, test } from 'vitest';
import { startBalancer } from '../support/balancer.ts';
import { expectSound, go, press, see, useApp } from '../support/browser.ts';
import { autoPlayer, visitor } from '../support/rooms.ts';
import { newRoom, until, USUAL } from '../support/auto-player.ts';

const app = useApp(['--pace', '0']);
const NETWORK = /ERR_|WebSocket connection/;

const handOf = (page) =>
  page.locator('.hand button').evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));

async function sit({ code }, name, seat, options = {}) {
  const page = await app.visit(`sala/${code}`, { inRealTime: true, ...options });
  await page.getByLabel('Your name').fill(name);
  await press(page, `Sit here: seat ${seat}`);
  await page.locator('.seats .own').waitFor();
  return page;
}

async function personalRoute(page) {
  await page.getByText('Move to another device').click();
  return new URL(await page.getByRole('textbox', { name: 'Your personal link' }).inputValue()).hash.slice(2);
}

test('a seat stays taken on other screens, which lead back to it, and outlives full storage', async () => {
  const link = await newRoom(app.url, { startAt: 2 });
  const friend = autoPlayer(link, 'رامي');
  await until(() => friend.snapshot.view?.you === 0);
  const fill = () => {
    for (let size = 2 ** 22, key = 0; size > 0;)
      try {
        localStorage.setItem(`filler ${key++}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
  };
  const page = await app.visit(`sala/${link.code}`, { inRealTime: true, before: fill });
  await page.getByLabel('Your name').fill('Ana');
  await press(page, 'Sit here: seat 2');
  await see(page, 'Your turn');
  await see(page, 'Amélia');
  const hand = await handOf(page);
  const [view, vote] = [
    () => friend.snapshot.view,
    (motion) => friend.client.send({ type: 'vote', motion, agrees: true }),
  ];

  await go(page, 'ajustes');
  await see(page, 'The table is waiting for you.');
  await page.reload();
  await see(page, 'The table is waiting for you.');
  await expectSound(page);
  vote('end');
  await see(page, 'For ending the match: \u2068رامي\u2069.');
  expect(view().seats[1].presence).toBe('here');
  await press(page, 'Back to the room');
  await press(page, 'Play on instead');
  await see(page, 'Ana declined the proposal.');
  expect([view().phase, await handOf(page)]).toEqual(['playing', hand]);

  vote('end');
  await press(page, 'Agree to end it');
  await see(page, 'The match was ended early.');
  await go(page, 'sala');
  await page.getByRole('link', { name: /^Sueca · .*رامي.*, Ana/ }).waitFor();
  vote('rematch');
  await see(page, 'For a rematch:');
  await press(page, 'Leave the room');
  await until(() => view().seats[1].presence !== 'here');
  await press(page, 'Undo');
  await until(() => view().seats[1].presence === 'here');
  expect(view().match).toBe(1);
});

test('a phone that returns leaves its seat on the tablet, and another’s link is asked about', async () => {
  const link = await newRoom(app.url, { startAt: 0 });
  const line = await startBalancer([Number(new URL(app.url).port)]);
  onTestFinished(() => line.close());
  const phone = await sit(link, 'Ana', 1, { url: line.url, mayFail: NETWORK });
  const route = await personalRoute(phone);
  await phone.context().setOffline(true);
  line.cut();
  await see(phone, 'Connection lost');
  const tablet = await app.visit(route, { inRealTime: true });
  await see(tablet, 'you · host');
  await phone.context().setOffline(false);
  await see(phone, 'This seat was opened in another tab, or on another device.');
  await phone.reload();
  await press(phone, 'Play here');
  await see(tablet, 'This seat was opened in another tab, or on another device.');

  const rui = await sit(link, 'Rui', 2);
  await go(rui, route);
  await see(rui, 'already has a place in this room, as Rui');
  await expectSound(rui);
  await press(rui, 'Open the other seat');
  await rui.locator('.seats .own', { hasText: 'Ana' }).waitFor();
  await press(rui, 'Switch to Rui’s seat');
  await rui.locator('.seats .own', { hasText: 'Rui' }).waitFor();
  expect(new URL(rui.url()).hash).toBe(`#/sala/${link.code}`);
});

test('a match that ends in its player’s absence joins their history, and a stranger can start another', async () => {
  const link = await newRoom(app.url, { startAt: 2, clock: 1, rules: { ...USUAL.rules, target: 1 } });
  const friend = autoPlayer(link, 'Rui');
  await until(() => friend.snapshot.view?.you === 0);
  const page = await app.visit(`sala/${link.code}`, { inRealTime: true });
  await page.getByLabel('Your name').fill('Ana');
  await press(page, 'Sit here: seat 2');
  await see(page, /A bot played for Ana: /);
  await page.goto('about:blank');
  await until(() => friend.snapshot.view.phase === 'over');

  const stranger = await app.visit(`sala/${link.code}`);
  await see(stranger, /(Rui and Amélia|Ana and Tonico) have won the match\./);
  expect(await stranger.locator('.deal-end').textContent()).not.toMatch(/We |They |New match/);
  friend.client.close();
  await press(stranger, 'New match');
  await see(stranger, 'Partners sit opposite each other.');

  await page.goto(`${app.url}#/sala/${link.code}`);
  await see(page, 'Partners sit opposite each other.');
  await go(page, 'partidas');
  await see(page, 'Ana and Tonico');
});

test('switching the game keeps the clock, and each game’s settings', async () => {
  const link = await newRoom(app.url, { startAt: 0, level: 4 });
  const [page, witness] = [await sit(link, 'Ana', 1), await visitor(link)];
  await page.getByLabel('30 s').check();
  await page.getByLabel('Sum race').check();
  await until(() => witness.view.settings.game === 'race');
  await page.reload();
  await page.getByLabel('Sueca').check();
  await until(() => witness.view.settings.game === 'sueca');
  expect(witness.view.settings).toEqual({ ...USUAL, startAt: 0, level: 4, clock: 30 });
});
