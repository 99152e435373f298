// A club's tables and its memory, from several devices.
import { expect, onTestFinished, test } from 'vitest';
import { parseFile } from '../../src/core/versioned.ts';
import { CLUB_FILE } from '../../src/online/club/export.ts';
import { until } from '../support/auto-player.ts';
import { startBalancer } from '../support/balancer.ts';
import { expectSound, go, press, see, storageOf, useApp } from '../support/browser.ts';
import { granted, padMatch } from '../support/club-clients.ts';
import { clubOf, confirm, joinFrom, linesOf, NETWORK } from '../support/club-pages.ts';
import { autoPlayer } from '../support/rooms.ts';
import { downloaded } from '../support/stored.ts';

const app = useApp(['--pace', '0']);

function playOut(page) {
  return page.waitForFunction(
    () => {
      const named = (name) =>
        [...document.querySelectorAll('button')].find(({ textContent }) => textContent.startsWith(name));
      (document.querySelector('.hand .legal') ?? named('Next deal') ?? named('Keep'))?.click();
      return named('Rematch') !== undefined;
    },
    undefined,
    { polling: 100, timeout: 0 },
  );
}

async function seated(member) {
  await until(() => member.snapshot.view.table);
  const { code, token } = member.snapshot.view.table;
  return autoPlayer({ base: app.url, code, token });
}

test('four are led to their table and back, and the match is rated and open to review', async () => {
  const { route, members } = await clubOf(app, ['Eva', 'Ivo', 'Rui']);
  const ana = await joinFrom(app, route, 'Ana');
  await go(ana, 'ajustes');
  await ana.getByLabel('Fast').check();
  await go(ana, route);
  granted(await members[0].ask({ type: 'play', wait: null }));
  await see(ana, 'Waiting for you: Eva');
  await expectSound(ana);
  await ana.getByLabel('No bots').check();
  await press(ana, 'Sit here, with Eva');
  await see(ana, '2 more to start.');
  await ana.reload();
  await see(ana, '2 more to start.');
  await ana.getByLabel('5 min').check();
  await expect.poll(() => ana.getByRole('timer').textContent()).toMatch(/^[45]:\d\d$/);
  await expectSound(ana);

  // She looks elsewhere while she waits.
  await go(ana, 'treino');
  for (const member of members.slice(1)) granted(await member.ask({ type: 'play', wait: null }));
  const players = await Promise.all(members.map(seated));
  await playOut(ana);
  await press(ana, 'Back to the club');
  await see(ana, 'Play now');
  await until(() => players[0].snapshot.view.seats[2].presence !== 'here');
  expect(await ana.getByText('Back to the room').count()).toBe(0);

  const { match } = granted(await members[0].ask({ type: 'match', number: 1 }));
  const [winners, losers] =
    match.winner === 0 ? ['Eva and Ana', 'Ivo and Rui'] : ['Ivo and Rui', 'Eva and Ana'];
  await press(ana, 'Ladder');
  await ana.getByLabel('Pairs').check();
  await expect
    .poll(() => linesOf(ana, '.rung .grow'))
    .toEqual([`${winners} 1 won of 1`, `${losers} 0 won of 1`]);
  await expectSound(ana);

  const stored = Object.keys(await storageOf(ana));
  await press(ana, 'Matches');
  await ana.getByRole('link', { name: /^Eva and Ana/ }).click();
  await ana.getByLabel('Review from the seat of').selectOption({ label: 'Ivo' });
  await expectSound(ana);
  await ana.getByRole('link', { name: 'Review deal' }).first().click();
  await ana.reload();
  await ana.getByRole('radio', { name: 'Ivo' }).waitFor();
  await press(ana, 'Back to the match');
  await see(ana, 'Match 1');
  // Another's cards must not count towards her own level.
  expect(Object.keys(await storageOf(ana)).filter((name) => name.includes('match:'))).toEqual(
    stored.filter((name) => name.includes('match:')),
  );
});

test('one plays with bots and gives up; another watches, loses the network, and takes a bot’s seat', async () => {
  const { route, members } = await clubOf(app, ['Eva']);
  const line = await startBalancer([Number(new URL(app.url).port)]);
  onTestFinished(() => line.close());
  const ana = await joinFrom(app, route, 'Ana');
  const rui = await joinFrom(app, route, 'Rui', { url: line.url, mayFail: NETWORK });
  await press(ana, 'Play now');
  await see(rui, 'Waiting for you: Ana');
  await press(ana, 'Leave the table');
  await see(rui, 'No table just now.');
  await press(ana, 'Play now');
  await press(ana, 'Start now, with bots');
  await ana.locator('.hand button').first().waitFor();

  await press(rui, 'Watch Ana and Bot against Bot and Bot');
  await see(rui, 'You are watching');
  await rui.goBack();
  await see(rui, 'Being played');
  await expectSound(rui);
  await rui.context().setOffline(true);
  line.cut();
  await see(rui, 'Connection lost.');
  await rui.context().setOffline(false);
  await press(rui, 'Take over from Amélia, at the next deal');
  await see(rui, 'You take a bot’s seat at the next deal.');
  const seats = () => members[0].snapshot.board.playing[0].seats.map((sitter) => sitter.name ?? sitter);
  await expect.poll(seats).toEqual(['Ana', 'bot', 'Rui', 'bot']);

  await ana.goBack();
  await see(ana, 'Your match is under way');
  await expectSound(ana);
  await press(ana, 'Go to the table');
  await ana.locator('.hand button').first().waitFor();
  await ana.goBack();
  await confirm(ana, 'Give up my seat');
  await see(ana, 'Play now');
  await expect.poll(seats).toEqual(['stand-in', 'bot', 'Rui', 'bot']);
  expect(await ana.getByText('Back to the room').count()).toBe(0);
});

test('a match with real cards goes from the club to the pad and back, counts once, and can be taken back', async () => {
  const { route, code, members, people } = await clubOf(app, ['Eva', 'Ivo', 'Inês']);
  const ana = await joinFrom(app, route, 'Ana');
  const count = () => members[0].snapshot.board.counts.matches;
  await press(ana, 'Matches');
  await press(ana, 'Add a match with real cards');
  const seat = (player, label) => ana.getByLabel(player, { exact: true }).selectOption({ label });
  await seat('Player 2', 'Ana');
  await see(ana, 'Ana is in two seats.');
  await expectSound(ana);
  await seat('Player 2', 'Ivo');
  await seat('Player 3', 'Eva');
  await press(ana, 'Open the score pad');
  await press(ana, 'Score a deal');
  await ana.getByRole('dialog').getByLabel('Points', { exact: true }).fill('70');
  await press(ana, 'Save');
  const pad = new URL(ana.url()).hash.split('/').at(-1);

  // Eva kept the score too, and was quicker.
  granted(await members[0].ask(padMatch([people[1], people[0], people[2], { id: 4 }], 1)));
  await press(ana, 'Add to the club');
  await see(ana, 'With a guest it is kept');
  await seat('Player 4', 'Inês');
  await see(ana, 'it counts for the ladder');
  await press(ana, 'Add to the club');
  await see(ana, 'The club already has a match of today');
  await expectSound(ana);
  expect(count()).toBe(1);
  await press(ana, 'Yes, add it too');
  await see(ana, 'Played with real cards, and added by Ana.');

  await go(ana, `clube/${code}/marcador/${pad}`);
  await press(ana, 'Add to the club');
  await see(ana, 'This pad was added before, with another score or other people.');
  expect(count()).toBe(2);
  await press(ana, 'See that match');
  const played = async () => granted(await members[0].ask({ type: 'ladder', of: 'players' })).rows[0].played;
  await press(ana, 'Take it back');
  await expect.poll(played).toBe(1);
  await press(ana, 'Undo');
  await expect.poll(played).toBe(2);
});

test('a long history is paged, seasons keep their ladders, and the export has it all', async () => {
  const { route, code, members, people } = await clubOf(app, ['Eva', 'Ivo', 'Inês', 'Rui']);
  const [eva] = members;
  for (let match = 0; match < 27; match++) granted(await eva.ask(padMatch(people, Number(match < 7))));
  const ana = await joinFrom(app, route, 'Ana', { viewport: { width: 1280, height: 800 } });
  granted(await eva.ask({ type: 'appoint', member: 5, isFounder: true }));
  await press(ana, 'Matches');
  await expect.poll(() => ana.locator('.scoreline').count()).toBe(25);
  await press(ana, 'Show older');
  await expect.poll(() => ana.locator('.scoreline').count()).toBe(27);
  granted(await eva.ask(padMatch(people)));
  await expect.poll(() => ana.locator('.scoreline').count()).toBe(28);

  await press(ana, 'Ladder');
  await press(ana, 'Eva');
  await expect
    .poll(() => linesOf(ana, '.rivals tbody tr'))
    .toEqual(['Ivo 21–7 ·', 'Inês · 21–7', 'Rui 21–7 ·']);
  await expectSound(ana);

  await press(ana, 'Options');
  await confirm(ana, 'Start a new season');
  await press(ana, 'Go back to the last season');
  await see(ana, 'Now: Season 1');
  await confirm(ana, 'Start a new season', (dialog) => dialog.getByRole('textbox').fill('Verão'));
  await see(ana, 'Now: Verão');
  const { value } = parseFile(CLUB_FILE, await downloaded(ana, 'Export the club'));
  expect([value.matches.length, value.seasons.map(({ name }) => name)]).toEqual([28, [null, 'Verão']]);

  await go(ana, `clube/${code}/tabela`);
  await expect.poll(() => linesOf(ana, '.rung .small')).toEqual(Array(5).fill('Not rated yet'));
  await ana.getByLabel('Season').selectOption({ label: 'Season 1' });
  await expect.poll(async () => (await linesOf(ana, '.rung .grow'))[0]).toBe('Eva 21 won of 28');
});
