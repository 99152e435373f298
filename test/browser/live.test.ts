// A live event on several devices at once: the organiser's, and the players' phones.
import { expect, onTestFinished, test } from 'vitest';
import { TOURNAMENT_FILE } from '../../src/events/tournament/file.ts';
import { openLedger } from '../../src/events/tournament/ledger.ts';
import { entrantNamed } from '../../src/events/tournament/names.ts';
import { PRESETS } from '../../src/events/tournament/presets.ts';
import { formatText } from '../../src/web/storage/envelope.ts';
import { startBalancer } from '../support/balancer.ts';
import { expectSound, go, press, see, useApp } from '../support/browser.ts';
import { startTournament } from '../support/tournament.ts';

const app = useApp();
const ID = '0mjm3k1xq-live';
const NAMES = ['Ana e Bia', 'Zé e Rui', 'Tó e Nuno', 'Rosa e Inês', 'Os Manilhas', 'Lia e Gil'];
const CONTACT = '912 345 678';

function eventOf(size, settings, regulation) {
  const pairs = NAMES.slice(0, size).map((name) => ({ ...entrantNamed(name), contact: CONTACT }));
  const prizes = [{ place: 1, label: 'A ham' }];
  return openLedger({ ...startTournament(size, settings, regulation), name: 'São João', pairs, prizes });
}

/** A device with a network of its own, which can be lost. */
async function device(route) {
  const network = await startBalancer([Number(new URL(app.url).port)]);
  onTestFinished(() => network.close());
  const { ports, url } = network;
  const page = await app.visit(route, { url, inRealTime: true, mayFail: /ERR_|WebSocket connection|404/ });
  return Object.assign(page, {
    unplug: () => ((network.ports = []), network.cut()),
    plug: () => (network.ports = ports),
  });
}

async function routeIn(page, label) {
  return new URL(await page.getByRole('textbox', { name: label }).inputValue()).hash.slice(2);
}

async function publish(event) {
  const desk = await device('');
  const stored = { [`tento:tournament:${ID}`]: formatText(TOURNAMENT_FILE, event) };
  await desk.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await go(desk, `torneio/${ID}/direto`);
  await desk.reload();
  await press(desk, 'Publish');
  await desk.locator('.live-status.is-live').waitFor();
  return { desk, route: await routeIn(desk, 'Public link') };
}

async function accessTo(desk, name) {
  if (!(await desk.getByLabel('Pair', { exact: true }).isVisible()))
    await desk.getByText('Show or replace one pair’s code').click();
  await desk.getByLabel('Pair', { exact: true }).selectOption({ label: name });
  return { code: await desk.locator('.live-code').textContent(), route: await routeIn(desk, 'private link') };
}

/** The phones of a match's two pairs, each having scanned its own sheet. */
async function phonesOf(desk, { a, b }) {
  return [
    await device((await accessTo(desk, NAMES[a])).route),
    await device((await accessTo(desk, NAMES[b])).route),
  ];
}

async function submit(page, scores, button) {
  const dialog = page.getByRole('dialog');
  for (const [side, score] of scores.entries())
    await dialog.getByRole('textbox').nth(side).fill(String(score));
  await dialog.getByRole('button', { name: button }).click();
  await dialog.waitFor({ state: 'detached' });
}

async function send(phone, scores, opener = 'Send the result') {
  await press(phone, opener);
  await submit(phone, scores, 'Send the result');
}

const lastResult = (phone) =>
  phone.locator('.live-score', { hasText: 'Last result' }).locator('b').allTextContents();
const show = (page, view) => page.getByRole('radio', { name: view }).check();

test('a player picks their pair once, keeps the score, and the other pair confirms it', async () => {
  const event = eventOf(6);
  const { a, b } = event.rounds[0].fixtures[1];
  const { desk, route } = await publish(event);
  const { code } = await accessTo(desk, NAMES[a]);
  const rival = await device((await accessTo(desk, NAMES[b])).route);
  await expectSound(desk);

  const phone = await device('evento');
  const heard = [];
  phone.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(String(payload))));
  await phone.getByLabel('The event’s link').fill(`Venham ver: ${new URL(phone.url()).origin}/#/${route}.`);
  await expectSound(phone);
  await press(phone, 'Open');
  await see(phone, 'Which is your pair?');
  await expectSound(phone);
  await press(phone, NAMES[a]);
  await phone.reload();
  await see(phone, 'Table 2');
  await see(phone, `against ${NAMES[b]}`);
  await expectSound(phone);

  await press(phone, 'Keep the score');
  for (const points of [95, 20, 100]) {
    await press(phone, 'Score a deal');
    await phone.getByRole('dialog').getByLabel('Points', { exact: true }).fill(String(points));
    await press(phone, 'Save');
    await phone.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await press(phone, 'Send the result');
  await phone.getByLabel('Code', { exact: true }).fill('AAA-AAA');
  await press(phone, 'Continue');
  await see(phone, 'That is not this pair’s code');
  await expectSound(phone);
  await phone.getByLabel('Code', { exact: true }).fill(` ${code.toLowerCase().replace('-', ' ')}`);
  await press(phone, 'Continue');
  await submit(phone, [], 'Send the result');
  await see(phone, 'Sent. Waiting for');
  await see(desk, '1 result to confirm');

  await see(rival, 'sent this result. Is it right?');
  // What the address bar shows is what people pass on.
  expect(new URL(rival.url()).hash).toBe(`#/${route}`);
  await expectSound(rival);
  await press(rival, 'Confirm');
  await expect.poll(() => lastResult(rival)).toEqual(['2', '4']);
  await expect.poll(() => lastResult(phone)).toEqual(['4', '2']);
  await see(phone, 'Place 1 of 6');
  await see(phone, 'Round 2');
  await phone.getByText('Why this place?').click();
  await see(phone, 'Ahead of');
  await expectSound(phone);
  for (const view of ['Tables', 'Standings', 'Rules']) {
    await show(phone, view);
    await expectSound(phone);
  }
  await see(phone, 'A ham');
  await show(phone, 'Tables');
  for (let round = 0; round < 4; round++) await press(phone, 'Next round');
  await see(phone, 'Round 5');
  await see(phone, 'Table 3');
  expect(heard.join()).toContain(NAMES[b]);
  expect(heard.join()).not.toContain(CONTACT);

  await go(desk, `torneio/${ID}/historico`);
  await see(desk, `confirmed by ${NAMES[b]}`);
  await go(desk, `evento/folhas/${ID}`);
  await desk.locator('.live-slips li', { hasText: NAMES[a] }).getByText(code).waitFor();
  await expectSound(desk);
});

test('the organiser settles a dispute, and the phones and a projector follow to the last prize', async () => {
  const event = eventOf(4, { format: 'knockout' }, PRESETS.association.regulation);
  const [first, second] = event.rounds[0].fixtures;
  const { desk, route } = await publish(event);
  const [phone, rival] = await phonesOf(desk, first);
  await send(phone, [250]);
  await send(rival, [260], 'Dispute');
  await see(phone, 'The two results differ.');
  await see(desk, '1 dispute');
  await expectSound(phone);
  await expectSound(desk);
  await desk
    .getByRole('group', { name: `Sent by ${NAMES[first.b]}` })
    .getByRole('button')
    .click();
  await expect.poll(() => lastResult(phone)).toEqual(['220', '260']);
  await see(phone, 'You have no more matches to play.');
  await see(rival, 'Waiting for the next draw.');

  await go(phone, `${route}/painel`);
  await go(desk, `torneio/${ID}`);
  await desk.getByRole('button', { name: NAMES[second.a] }).click();
  await submit(desk, [300], 'Save');
  await press(desk, 'Draw the next round');
  await see(rival, `against ${NAMES[second.a]}`);
  await send(rival, [241]);
  await go(desk, `torneio/${ID}/direto`);
  await press(desk, 'Accept');
  await see(rival, 'Place 1 of 4');
  await see(rival, 'A ham');
  await phone.locator('.hall').getByText(`Champions: ${NAMES[first.b]}`).waitFor();
  await expectSound(rival);
  await expectSound(phone);
});

test('without a network, a phone keeps its result and the organiser works on; then both catch up', async () => {
  const event = eventOf(4);
  const [first, second] = event.rounds[0].fixtures;
  const { desk } = await publish(event);
  const [phone, rival] = await phonesOf(desk, first);
  await go(desk, `torneio/${ID}`);
  await see(phone, 'Table 1');
  desk.unplug();
  phone.unplug();
  await see(phone, 'No connection');
  await send(phone, [4, 1]);
  await see(phone, 'Kept on this phone.');
  await expectSound(phone);
  for (const { a } of [first, second]) {
    await desk.getByRole('button', { name: NAMES[a] }).click();
    await submit(desk, [4, 3], 'Save');
  }
  await see(desk, '2 changes to send');

  await phone.goto('about:blank');
  phone.plug();
  await phone.goBack();
  await press(rival, 'Confirm');
  await expect.poll(() => lastResult(phone)).toEqual(['4', '1']);
  desk.plug();
  await expect.poll(() => lastResult(phone)).toEqual(['4', '3']);
  await desk.getByRole('button', { name: '1 difference to check' }).click();
  await see(desk, `confirmed by ${NAMES[first.b]}`);
  await expectSound(desk);
  await press(desk, 'Use the other');
  await expect.poll(() => lastResult(phone)).toEqual(['4', '1']);
  await see(phone, 'Round 2');
});

test('a second device takes over, replaces a code, and takes the event down', async () => {
  const event = eventOf(4);
  const { a } = event.rounds[0].fixtures[0];
  const { desk } = await publish(event);
  const phone = await device((await accessTo(desk, NAMES[a])).route);
  await desk.getByText('Run it from another device too').click();
  const handOver = await routeIn(desk, 'The organiser’s private link');
  const tablet = await device(handOver);
  await see(tablet, 'This is the organiser’s link.');
  await expectSound(tablet);
  await press(tablet, 'Organise it on this device');
  await tablet.locator('.live-status.is-live').click();
  const insist = async (button) => {
    await press(tablet, button);
    await tablet.getByRole('dialog').getByRole('button', { name: button }).click();
    await tablet.getByRole('dialog').waitFor({ state: 'detached' });
  };
  await tablet.getByText('Run it from another device too').click();
  await insist('Lock the other devices out');
  await see(desk, 'Another device has taken over');
  await expectSound(desk);
  await go(desk, handOver);
  await press(desk, 'Organise it on this device');
  await see(desk, 'This organiser’s link no longer works.');
  await tablet.getByText('Run it from another device too').click();

  const { code } = await accessTo(tablet, NAMES[a]);
  await insist('Replace the code');
  await expect.poll(() => tablet.locator('.live-code').textContent()).not.toBe(code);
  await send(phone, [4, 0]);
  await see(phone, 'This was not taken.');
  await press(phone, 'Send the result');
  await see(phone, 'Your pair’s code');
  await press(phone.getByRole('dialog'), 'Close');

  await insist('Take the event down');
  await see(tablet, 'Put the tournament on everybody’s phone');
  await see(phone, 'This event is not on the server.');
  await expectSound(tablet);
});
