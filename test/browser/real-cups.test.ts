// Real events that end in a knockout, run through the page as their organisers would. The results are made up.
import { expect, test } from 'vitest';
import { times } from '../../src/core/lists.ts';
import { expectSound, press, see, useApp } from '../support/browser.ts';
import {
  choosePreset,
  expectOrder,
  fill,
  meetingsOf,
  open,
  openMatch,
  openPair,
  paste,
  PLAYERS,
  setUp,
  tab,
  tablesOf,
  teams,
} from '../support/desk.ts';

const app = useApp();
const LONG = { timeout: 300_000 };

/** A group in which the earlier pair wins 3–0, but for the matches in `written`. */
function setsOf(group, written) {
  const own = ([a, b]) => written.find(([x, , y]) => [x, y].includes(a) && [x, y].includes(b));
  return meetingsOf(group).map((pairs) => (own(pairs) ?? [pairs[0], '3 x 0', pairs[1], '(12-4)']).join(' '));
}

async function drawAndPlay(page, round, resultOf) {
  await press(page, 'Draw the next round');
  const tables = await tablesOf(page, round);
  await paste(page, tables.map(resultOf));
  return tables;
}

test(
  'a café: drawn partners, sets, ties among the tied, a play-off, then 1st–4th and 2nd–3rd',
  LONG,
  async () => {
    const page = await app.visit('torneio/novo');
    await page.getByLabel('Single players').check();
    const list = ['*Torneio do Café*', '', ...PLAYERS.map((name, index) => `${index + 1}. ${name}`)];
    await page.getByLabel('Players, one a line').fill(list.join('\n'));
    await press(page, 'Draw the partners');
    await page.reload();
    await page.locator('.partners li').first().waitFor();
    const pairs = await page.locator('.partners li').allTextContents();
    expect(pairs.flatMap((pair) => pair.split(' and ')).toSorted()).toEqual(PLAYERS.toSorted());
    await choosePreset(page, 'Café');
    await page.getByText('Prizes', { exact: true }).click();
    await fill(page, { 'Place 1': 'Dois presuntos', 'Place 3': 'Bacalhau', 'Place 4': 'Vinho' });
    for (const fold of ['Points, tie-breaks', 'Walkovers, revokes', 'in plain words'])
      await page.getByText(fold).click();
    await see(page, 'The first pair to win 3 sets wins.');
    await expectSound(page);
    await press(page, 'Start the tournament');

    const [a, b, c, d, e, f, g, h] = pairs;
    await paste(
      page,
      setsOf(pairs, [
        [a, '3 x 0', b, '(12-3)'],
        [b, '3 x 1', c, '(13-8)'],
        [c, '3 x 1', a, '(4-2, 2-4, 4-3, 4-0)'],
        [f, '3 x 0', d, '(12-4)'],
      ]),
    );
    await press(page, 'Record the play-off');
    expect(await page.getByText('Draw the next round').count()).toBe(0);
    for (const pair of [f, d]) await page.getByRole('dialog').getByText(pair).click();
    await expectSound(page);
    await press(page, 'Save');
    await tab(page, 'Standings');
    await expectOrder(page, 'Standings', [c, a, b, f, d, e, g, h]);
    await press(page, a);
    await see(page, `Behind ${c} on a tie-break (games won among the tied: 21 against 22).`);
    await see(page, `Ahead of ${b} on a tie-break (sets won among the tied: 4 against 3).`);
    await expectSound(page);

    await tab(page, 'Rounds');
    const semiFinals = await drawAndPlay(page, 'Semi-finals', ([x, y]) => `${x} 3 x 2 ${y} (16-12)`);
    expect(semiFinals).toEqual([
      [c, f],
      [a, b],
    ]);
    await press(page, 'Draw the next round');
    await paste(page, [`${f} 3 x 0 ${b} (12-5)`]);
    await openMatch(page, a);
    await fill(page.getByRole('group', { name: a }), { Sets: 3, Games: 14 });
    await fill(page.getByRole('group', { name: c }), { Sets: 1, Games: 9 });
    await expectSound(page);
    await press(page, 'Save');
    await press(page, 'Final ranking and prizes');
    await expectOrder(page, 'Final ranking', [a, c, f, b, d, e, g, h]);
    expect(await page.locator('.prize').allTextContents()).toEqual(['Dois presuntos', 'Bacalhau', 'Vinho']);
  },
);

test('a parish: a point for a loss and none for a no-show, groups of eight, and ten days', LONG, async () => {
  const page = await app.visit('torneio/novo');
  await setUp(page, teams(16), 'Parish');
  await press(page, 'Start the tournament');
  await tab(page, 'Standings');
  await see(page, 'Group B');
  const [one, other] = await Promise.all(
    ['Group A', 'Group B'].map((name) => page.getByRole('table', { name }).locator('bdi').allTextContents()),
  );
  await open(page, 'datas');
  await page.getByLabel('First day and time').fill('2027-03-01T21:00');
  await press(page, 'Fill in the dates');
  await press(page, 'Save');
  expect(await page.getByLabel(/^Final/).inputValue()).toBe('2027-03-10T21:00');

  await open(page);
  await tab(page, 'Rounds');
  await paste(page, [
    ...setsOf(one, [
      [one[4], '3 x 0', one[2], '(12-4)'],
      [one[0], '3 x WO', one[2]],
    ]),
    ...setsOf(other, [
      [other[2], '3 x 1', other[3], '(13-8)'],
      [other[3], '3 x 1', other[4], '(15-6)'],
      [other[4], '3 x 0', other[2], '(12-9)'],
    ]),
  ]);
  await tab(page, 'Standings');
  await expectOrder(
    page,
    'Group A',
    [0, 1, 3, 4, 2, 5, 6, 7].map((place) => one[place]),
  );
  await expectOrder(
    page,
    'Group B',
    [0, 1, 4, 3, 2, 5, 6, 7].map((place) => other[place]),
  );
  expect(await page.locator('tbody .qualified').count()).toBe(8);
  await press(page, other[4]);
  await see(page, 'fewest sets lost among the tied: 3 against 4');

  await tab(page, 'Rounds');
  const result = ([x, y]) => `${x} 3 x 0 ${y} (12-0)`;
  const quarterFinals = await drawAndPlay(page, 'Quarter-finals', result);
  expect(quarterFinals.map((pairs) => pairs.filter((pair) => one.includes(pair)).length)).toEqual([
    1, 1, 1, 1,
  ]);
  await drawAndPlay(page, 'Semi-finals', result);
  const [final] = await drawAndPlay(page, 'Final', result);
  await see(page, /Wed.* Mar 10/);
  await see(page, `Champions: ${final[0]}`);
});

test('a village: a knockout to 10 that is drawn again each day, with a walkover', async () => {
  const pairs = times(8, (pair) => `${PLAYERS[2 * pair]} e ${PLAYERS[2 * pair + 1]}`);
  const page = await app.visit('torneio/novo');
  await setUp(page, pairs, 'Village');
  await page.getByLabel('Entry on line 8').fill('Paulo e Sara');
  await page.getByText('in plain words').click();
  await see(page, 'A pair that does not come loses 10–0. It may be up to 15 minutes late.');
  await see(page, 'Each later round of the knockout is drawn afresh.');
  await press(page, 'Start the tournament');

  const [absent, ...played] = await tablesOf(page, 'Quarter-finals');
  expect(absent).toEqual(['Abel e Bia', 'Paulo e Sara']);
  await openMatch(page, 'Abel e Bia');
  await page.getByRole('group', { name: 'Abel e Bia' }).getByLabel('Did not come').check();
  await see(page, 'A walkover counts as 10–0.');
  await press(page, 'Save');
  await paste(
    page,
    played.map(([x, y], table) => `${x} 10 x ${7 - table} ${y}`),
  );
  const result = ([x, y]) => `${x} 11 x 9 ${y}`;
  const semiFinals = await drawAndPlay(page, 'Semi-finals', result);
  expect(new Set(semiFinals.flat())).toEqual(new Set(['Paulo e Sara', ...played.map(([x]) => x)]));
  const [final, forThird] = await drawAndPlay(page, 'Final', result);
  await press(page, 'Final ranking and prizes');
  await expectOrder(page, 'Final ranking', [
    ...final,
    ...forThird,
    ...played.map(([, y]) => y),
    'Abel e Bia',
  ]);
  await expectSound(page);

  await openPair(page, 'Paulo e Sara');
  await press(page, 'Rename or change players');
  await fill(page, { 'Player 2': 'Rita' });
  await see(page, 'The regulation allows no change of player now.');
});
