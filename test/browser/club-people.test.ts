// Getting into a club, moving between devices, being put out, and leaving.
import { once } from 'node:events';
import { createServer } from 'node:http';
import serveStatic from 'serve-static';
import { expect, onTestFinished, test } from 'vitest';
import { formatClubLink } from '../../src/online/club/links.ts';
import { expectSound, go, press, see, storageOf, useApp } from '../support/browser.ts';
import { granted, joinClub, newClub, padMatch } from '../support/club-clients.ts';
import {
  clubOf,
  confirm,
  invitationFrom,
  joinFrom,
  linesOf,
  personalRouteFrom,
} from '../support/club-pages.ts';
import { scratchFile } from '../support/command.ts';
import { serverForTest, storageForTest } from '../support/rooms.ts';
import { downloaded } from '../support/stored.ts';

const app = useApp(['--pace', '0']);
const device = (route, options) => app.visit(route, { inRealTime: true, ...options });

async function restore(page, backup, said) {
  await go(page, 'ajustes');
  await page.getByLabel('Restore a backup').setInputFiles(scratchFile(backup));
  await see(page, said);
}

test('a founder makes a club, a relative joins from a pasted message, and names stay text', async () => {
  const ana = await device('clube');
  await see(ana, 'A table that is always there');
  await expectSound(ana);
  await press(ana, 'Create a club');
  await press(ana, 'Create the club');
  await see(ana, 'Give the club a name.');
  await expectSound(ana);
  await ana.getByLabel('The club’s name').fill('<b>Café</b>');
  await ana.getByLabel('Your name').fill('Ana');
  await ana.getByRole('button', { name: 'Create the club' }).dblclick();
  await see(ana, 'You are the only member so far.');
  await press(ana, 'Send the link');
  await expectSound(ana);
  await ana.goBack();
  const route = await invitationFrom(ana);
  expect(ana.url()).toBe(`${app.url}#/${route}`);

  const rui = await device('clube');
  const paste = async (text) => (await rui.getByLabel('Paste it here').fill(text), press(rui, 'Open'));
  await paste(`${app.url}#/${route.slice(0, -3)}`);
  await see(rui, 'That is no club’s link.');
  await paste(`[26/12, 18:02] Ana: anda jogar! ${app.url}#/${route.toUpperCase()}. Beijinhos`);
  await rui.getByRole('heading', { name: '<b>Café</b>' }).waitFor();
  await press(rui, 'Join the club');
  await see(rui, 'Type a name');
  await expectSound(rui);
  await rui.getByLabel('Your name').fill('Ana');
  await rui.keyboard.press('Enter');
  await see(rui, 'Hello, Ana (2)');
  await press(rui, 'Options');
  await see(rui, 'Only a founder can change these.');
  await rui.getByLabel('Your name in the club').fill('<i>Rui</i>');
  await press(rui, 'Save');
  await expect.poll(() => linesOf(ana, '.club-chip')).toEqual(['Ana', '<i>Rui</i>']);
  await expectSound(rui);

  await go(rui, 'clube');
  await see(ana, 'Here now: 1');
  await rui.reload();
  await expect.poll(() => linesOf(rui, '.club-row')).toEqual(['<b>Café</b> You are <i>Rui</i>']);
  await go(ana, 'clube');
  await expect.poll(() => linesOf(ana, '.club-row')).toEqual(['<b>Café</b> You are Ana']);
});

test('a key moves by a personal link and in a backup, and takes no other’s place unasked', async () => {
  const { route, code } = await clubOf(app, ['Eva']);
  const [phone, rui] = [await joinFrom(app, route, 'Ana'), await joinFrom(app, route, 'Rui')];
  const personal = await personalRouteFrom(phone);
  const key = personal.split('/').at(-1);
  const tablet = await device(personal);
  await see(tablet, 'Hello, Ana');
  expect(tablet.url()).not.toContain(key);
  await see(phone, 'You opened the club in another tab, or on another device.');
  await press(phone, 'Use it here');
  await see(phone, 'Hello, Ana');

  await go(rui, personal);
  await see(rui, 'you are already Rui in this club');
  expect(rui.url()).not.toContain(key);
  await expectSound(rui);
  await press(rui, 'Stay as Rui');
  await see(rui, 'Hello, Rui');
  expect(JSON.stringify(await storageOf(rui))).not.toContain(key);

  await go(rui, `clube/${code}/${'0'.repeat(32)}`);
  await press(rui, 'Use the link');
  await see(rui, 'This key no longer opens the club.');
  await press(rui, 'Switch to Rui');
  await see(rui, 'Hello, Rui');

  // The backup's key was used later than this device's own, and still does not take over.
  await phone.reload();
  await see(phone, 'Hello, Ana');
  await go(phone, 'ajustes');
  const backup = await downloaded(phone, 'Save a backup');
  await restore(rui, backup, 'Restored: 1 club key');
  await go(rui, `clube/${code}/opcoes`);
  await see(rui, 'Hello, Rui');
  await press(rui, 'Switch to Ana');
  await see(rui, 'Hello, Ana');

  const fresh = await device(`clube/${code}`);
  await see(fresh, 'This address is no invitation.');
  await restore(fresh, backup, 'Restored: 1 club key');
  await go(fresh, `clube/${code}/opcoes`);
  await confirm(fresh, 'Forget it on this device');
  await see(fresh, 'Café is no longer on this device.');
  expect(JSON.stringify(await storageOf(fresh))).not.toContain(key);
  await press(fresh, 'Undo');
  await fresh.getByRole('link', { name: 'You are Ana' }).click();
  await see(fresh, 'Hello, Ana');
});

test('a founder changes the terms, removes and readmits, shares the role, and leaves', async () => {
  const club = await newClub(app.url);
  const ana = await joinFrom(app, `clube/${club.code}/${club.key}`, 'Ana');
  const first = await invitationFrom(ana);
  const rui = await joinFrom(app, first, 'Rui');
  await press(ana, 'Options');
  await ana.getByLabel('The club’s name').fill('Os Primos');
  await ana.getByLabel('Only founders').check();
  await ana.getByRole('button', { name: 'Save' }).last().click();
  await see(rui, 'Os Primos');
  await expectSound(ana);
  await press(ana, 'Leave the club');
  await ana.getByRole('dialog').getByRole('button', { name: 'Leave the club' }).click();
  await see(ana, 'Make someone else a founder first.');
  await expectSound(ana);
  await press(ana, 'Cancel');

  await confirm(ana, 'Change the link');
  await expect.poll(() => rui.url()).not.toContain(first);
  await press(ana, 'Undo');
  await expect.poll(() => rui.url()).toContain(first);

  const openRui = async () => (await press(ana, 'Members'), ana.getByRole('link', { name: /^Rui/ }).click());
  await openRui();
  await confirm(ana, 'Remove from the club');
  await see(rui, 'A founder has removed you from this club.');
  await see(ana, 'Readmit');
  await expectSound(ana);
  await expectSound(rui);
  await see(await device(first), 'This link does not open the club.');
  await press(ana, 'Undo');
  await see(rui, 'Hello, Rui');

  await openRui();
  await confirm(ana, 'Make a founder');
  await press(ana, 'Options');
  await confirm(ana, 'Leave the club');
  await see(ana, 'You have left the club, and your name has been erased.');
  expect(JSON.stringify(await storageOf(ana))).not.toContain(club.key);
  await press(rui, 'Members');
  await expect.poll(() => linesOf(rui, '.club-row')).toEqual(['Rui you · founder']);
});

test('someone who was removed can still have their name erased from the history', async () => {
  const { route, members, people } = await clubOf(app, ['Ana']);
  const rui = await joinFrom(app, route, 'Rui');
  const [ana] = members;
  granted(await ana.ask(padMatch([people[0], { id: 2 }, null, null])));
  granted(await ana.ask({ type: 'remove', member: 2 }));
  await confirm(rui, 'Erase my name');
  await see(rui, 'your name has been erased');
  expect(granted(await ana.ask({ type: 'match', number: 1 })).match.seats[1]).toEqual({ id: 2, name: null });
});

test('a server lists its lobby, and makes a club only for the host’s key', async () => {
  const storage = await storageForTest('sqlite');
  const open = await serverForTest(storage);
  const club = await newClub(open.url);
  (await joinClub(club, ['Eva'])).forEach((member) => member.close());
  await open.stop();
  const lobby = formatClubLink({ ...club, key: undefined });
  const { url } = await serverForTest(storage, ['--lobby', lobby, '--host-key', 'sardinhas assadas']);
  const page = await device('clube', { url, mayFail: /40[13]/ });
  await expect.poll(() => linesOf(page, '.club-row')).toEqual(['Café 1 member · 0 matches']);
  await page.getByRole('link', { name: /^Café/ }).click();
  await see(page, 'Join the club');
  await go(page, `clube/${club.code}/${club.key}`);
  await press(page, 'Options');
  await press(page, 'Change the link');
  await see(page, 'With a new link it leaves that list');
  await press(page, 'Cancel');

  await go(page, 'clube/novo');
  await page.getByLabel('The club’s name').fill('Outro');
  await page.getByLabel('Your name').fill('Ana');
  await page.getByLabel('The host’s key').fill('bacalhau');
  await press(page, 'Create the club');
  await see(page, 'only those with the host’s key');
  await page.getByLabel('The host’s key').fill('sardinhas assadas');
  await press(page, 'Create the club');
  await see(page, 'Hello, Ana');
});

test('a link that is cut short or leads nowhere says so, and so does a copy with no server', async () => {
  const page = await device('clube/abcd', { mayFail: /404/ });
  await see(page, 'damaged or cut short');
  await go(page, `clube/${'0'.repeat(16)}/${'1'.repeat(16)}`);
  expect(await page.getByRole('alert').textContent()).toBe('There is no such club. Check the link.');

  const serve = serveStatic('dist/web');
  const files = createServer((request, response) =>
    serve(request, response, () => response.writeHead(404).end()),
  );
  onTestFinished(() => files.close().closeAllConnections());
  await once(files.listen(0, '127.0.0.1'), 'listening');
  const copy = await device('clube', { url: `http://127.0.0.1:${files.address().port}/` });
  await see(copy, 'A club needs a server');
  expect(await copy.getByRole('link', { name: 'Create a club' }).count()).toBe(0);
});
