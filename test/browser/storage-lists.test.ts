import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseChallenge } from '../../src/games/sueca/formats/challenge.ts';
import { formatRecord } from '../../src/games/sueca/index.ts';
import { resultOf } from '../../src/games/sueca/rules/deal.ts';
import { go, press, see, useApp } from '../support/browser.ts';
import { scratchFile } from '../support/command.ts';
import { downloaded, envelope, fixture, releasedMatches, tableOf, withStorage } from '../support/stored.ts';

const app = useApp();

test('deleting ten of twelve leaves two, is followed by another tab, and can be undone', async () => {
  const page = await withStorage(app, releasedMatches(12));
  const other = await page.context().newPage();
  await Promise.all([go(page, 'partidas'), other.goto(`${app.url}#/partidas`)]);
  for (let number = 12; number > 2; number--) {
    await page
      .locator('main li', { hasText: `Zé ${number} and` })
      .getByText('Delete')
      .click();
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  }
  const names = async (tab) => (await tab.locator('main ul').innerText()).match(/Zé \d+/g);
  for (const tab of [page, other]) await expect.poll(() => names(tab)).toEqual(['Zé 2', 'Zé 1']);
  await press(page, 'Undo');
  await page.reload();
  for (const tab of [page, other]) await expect.poll(() => names(tab)).toEqual(['Zé 3', 'Zé 2', 'Zé 1']);
});

test('a file that is imported twice is kept once, and one past a limit names it', async () => {
  const page = await app.visit('partidas');
  const choose = async (label, text, said) => {
    await page.getByLabel(label).setInputFiles(scratchFile(text));
    await see(page, said);
  };
  const record = JSON.parse(fixture('match').match.replace('Zé', '\u202eعلي'));
  const [deal] = record.deals;
  const earlier = JSON.stringify({ ...record, deals: [{ ...deal, play: deal.play.slice(0, 4) }] });
  await choose('Import a record', earlier, 'Imported.');
  await choose('Import a record', JSON.stringify(record), 'now up to date');
  await choose('Import a record', earlier, 'nothing was added');
  expect(await page.locator('main li').allInnerTexts()).toEqual([
    expect.stringMatching(/\u2068[^\u202e]*علي\u2069 and .+ · imported on/),
  ]);
  await press(page, 'Resume');
  expect(await tableOf(page)).toHaveLength(7);

  await go(page, 'torneio');
  const data = fixture('tento-tournament');
  const file = (pairs) =>
    JSON.stringify({ format: 'tento-tournament', version: 1, data: { ...data, pairs } });
  await choose(
    'Import a file',
    file(Array.from({ length: 129 }, (_, pair) => `Pair ${pair}`)),
    'limit of 128',
  );
  await choose('Import a file', file(data.pairs), 'Imported.');
  await choose('Import a file', file(data.pairs), 'nothing was added');
  expect(await page.locator('main li').count()).toBe(1);
});

test('a record keeps its date and its challenge, and only a match that can go on offers to', async () => {
  const saved = fixture('match');
  const link = readFileSync('test/fixtures/challenge-link-v1.txt', 'utf8').trim();
  const { name, rules, deal } = parseChallenge(link).value;
  const challenge = { ...saved, match: formatRecord({ rules, deals: [deal] }), challenge: link };
  const abandoned = { ...saved, match: readFileSync('test/fixtures/room-record-v1.json', 'utf8') };
  const first = await withStorage(app, {
    'tento:match:000000002-a': envelope({ ...challenge, started: Date.UTC(2026, 2, 9, 12) }),
    'tento:match:000000001-b': envelope(abandoned),
    'tento:match:000000000-c': envelope({ ...saved, room: 'eav2k4d2n2n48gja' }),
  });
  await go(first, 'partidas');
  await see(first, 'Ended early');
  await see(first, 'Open the room');
  expect(await first.getByText('Resume').count()).toBe(0);
  const record = await downloaded(first, 'Export');

  const second = await app.visit('partidas');
  for (const [page, said] of [
    [first, 'already here'],
    [second, 'Imported.'],
  ]) {
    await page.getByLabel('Import a record').setInputFiles(scratchFile(record));
    await see(page, said);
    const { points } = resultOf(deal);
    await see(page, `Challenge from ${name} · ${points} points to ${points}`);
    await see(page, '· Mar 9, 2026');
  }
});
