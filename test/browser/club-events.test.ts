// A club's events, from a founder's phone. The other members are the product's own clients, playing by themselves.
import { expect, onTestFinished, test } from 'vitest';
import { formatClubLink } from '../../src/online/club/links.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import { expectSound, press, see, useApp } from '../support/browser.ts';
import { clubClient, granted, newClub } from '../support/club-clients.ts';
import { autoPlayer } from '../support/rooms.ts';

const app = useApp(['--pace', '0']);

/** Names are shown between marks that keep their direction. */
const loosely = (text) => new RegExp(text.replaceAll(/ |(?=\.)/g, '\\W*'));
const tap = (scope, name) =>
  scope
    .getByRole('button', { name: loosely(name) })
    .first()
    .click();
const inDialog = (page, name) => tap(page.getByRole('dialog'), name);

/** Ana founds it, and is member 1. */
async function openClub(names) {
  const club = await newClub(app.url);
  const members = [];
  for (const name of ['Ana', ...names]) {
    members.push(clubClient(members.length === 0 ? club : { ...club, key: newToken() }));
    granted(await members.at(-1).ask({ type: 'join', name }));
  }
  onTestFinished(() => members.forEach((member) => member.close()));
  members[0].close();
  const page = await app.visit(new URL(formatClubLink(club)).hash.slice(2));
  await press(page, 'Events');
  await press(page, 'Open an event');
  const others = members.slice(1);
  /** Members 1 and 2 are partners, then 3 and 4, and so on. */
  async function enter() {
    for (const member of others) {
      const { id } = member.snapshot.view.you;
      granted(
        await member.ask({
          type: 'in-event',
          id: 1,
          deed: { kind: 'enter', partner: id % 2 ? id + 1 : id - 1 },
        }),
      );
    }
  }
  const sit = ({ snapshot }) => autoPlayer({ base: app.url, ...snapshot.view.table });
  return { page, others, enter, sit };
}

async function start(page) {
  await tap(page, 'Play with Rui');
  await see(page, loosely('You are in, with Rui'));
  await expectSound(page);
  await press(page, 'Start the event');
  await inDialog(page, 'Start the event');
}

function playOut(page) {
  return page.waitForFunction(
    () => {
      const named = (name) =>
        [...document.querySelectorAll('button, a')].find(({ textContent }) => textContent === name);
      if (document.querySelector('.deal-end') && named('Back to the event')) return true;
      (document.querySelector('.hand .legal') ?? named('Next deal'))?.click();
      return false;
    },
    undefined,
    { polling: 100, timeout: 0 },
  );
}

test('a duplicate leads its player from table to table, shows nothing early, and is checked on the phone', async () => {
  const { page, others, enter, sit } = await openClub(['Rui', 'Eva', 'Ivo']);
  await press(page, 'Open the entries');
  await see(page, 'Give the event a name.');
  await page.getByLabel('Name of the event').fill('<b>Taça</b>');
  await page.getByLabel('Duplicate').check();
  await page.goBack();
  await press(page, 'Open an event');
  for (const [group, times] of [
    ['Rounds', 1],
    ['Deals in a round', 3],
  ])
    for (let left = times; left > 0; left--)
      await tap(page.getByRole('group', { name: group, exact: true }), 'One less');
  await expectSound(page);
  await press(page, 'Open the entries');
  await see(page, '2 rounds of 1 deal.');
  await enter();
  await start(page);

  await see(page, loosely('Waiting for Rui'));
  await see(page, 'The event’s seal');
  await expectSound(page);
  const [rui, eva, ivo] = others;
  sit(rui);
  await playOut(page);
  await see(page, 'These deals stay sealed');
  expect(await page.getByRole('button', { name: 'Deal 1' }).count()).toBe(0);
  await page.reload();
  await see(page, 'These deals stay sealed');
  for (const member of [eva, ivo]) sit(member);
  await see(page, 'these were the deals that the event sealed');
  await page.getByRole('button', { name: 'Go to your next table' }).waitFor();
  await expectSound(page);
  await press(page, 'Go to your next table');
  await see(page, 'Round 2');

  await press(page, 'Back to the event');
  await see(page, 'Standings after 1 round');
  await see(page, 'the secrets of 1 round match the seal');
  await tap(page.getByRole('table'), 'Eva');
  await see(page, 'Round 1, deal 1');
  await expectSound(page);
  for (const left of [2, 1]) {
    await expect.poll(() => page.getByText('Not here yet').count()).toBe(left);
    await press(page, 'Decide…');
    await press(page, 'The table does not count');
  }
  await page.locator('.champions').waitFor();
  expect(await page.getByRole('heading', { name: '<b>Taça</b>' }).count()).toBe(1);

  await page.evaluate(() => {
    const name = Object.keys(localStorage).find((key) => key.endsWith('event-seals'));
    localStorage[name] = localStorage[name].replace(/[0-9a-f]{64}/, '0'.repeat(64));
  });
  await page.reload();
  await see(page, 'The server changed this event’s seal');
});

test('a founder runs a knockout: results enter themselves, and a correction asks before a new draw', async () => {
  const { page, others, enter, sit } = await openClub(['Rui', 'Eva', 'Ivo', 'Lia', 'Zé', 'Bia', 'Tó']);
  await page.getByLabel('Name of the event').fill('Taça de Natal');
  await page.getByLabel('Knockout', { exact: true }).check();
  await page.getByRole('dialog').locator('summary').first().click();
  for (let left = 3; left > 0; left--)
    await tap(page.getByRole('group', { name: /^Games/ }).last(), 'One less');
  await expectSound(page);
  await press(page, 'Open the entries');
  await see(page, 'The first pair to reach 1 game wins.');
  expect(await page.getByText('A revoke').count()).toBe(0);
  await enter();
  await start(page);
  await press(page, 'Back to the event');
  await see(page, 'Your table is ready');
  await expectSound(page);

  const own = others[0].snapshot.view.table.code;
  for (const member of others.filter(({ snapshot }) => snapshot.view.table.code !== own)) sit(member);
  await page.getByText('Results, round by round').click();
  await page.getByRole('link', { name: 'Review' }).waitFor();
  await press(page, 'Decide…');
  await expectSound(page);
  await inDialog(page, 'Give the result');
  const side = (isOwn) =>
    page
      .getByRole('dialog')
      .getByRole('group')
      .filter({ [isOwn ? 'hasText' : 'hasNotText']: 'Ana' });
  await side(true).getByRole('switch').check();
  await inDialog(page, 'Save');
  await see(page, 'Not here yet');
  await page.getByLabel('Round', { exact: true }).selectOption({ index: 0 });
  await tap(page.locator('.fixtures .fixture.own'), 'Give the result');
  await side(true).getByRole('switch').uncheck();
  await side(false).getByRole('switch').check();
  await inDialog(page, 'Save');
  await see(page, 'A later round was drawn before this change');
  await inDialog(page, 'Draw again');

  await see(page, 'The match starts by itself');
  await press(page, 'Back to the event');
  await page.getByText('Substitutes, withdrawals and penalties').click();
  await page.getByLabel('Pair', { exact: true }).selectOption({
    label: await page.locator('.club-events option', { hasText: 'Ana' }).first().textContent(),
  });
  await expectSound(page);
  await press(page, 'Withdraw the pair');
  await inDialog(page, 'Withdraw the pair');
  await see(page, 'Final ranking');
  const champions = await page.locator('.champions').textContent();
  expect(champions).not.toContain('Ana');
  await expectSound(page);
  await press(page, 'Bring the pair back');
  await see(page, 'The match starts by itself');
});
