// Real events of one table, run through the page as their organisers would. The results are made up.
import { expect, test } from 'vitest';
import { INSECURE_HOST } from '../support/app.ts';
import { expectSound, press, see, useApp } from '../support/browser.ts';
import { scratchFile, tento } from '../support/command.ts';
import {
  chooseFile,
  enter,
  expectOrder,
  fill,
  meetingsOf,
  open,
  openPair,
  paste,
  setUp,
  tab,
  teams,
} from '../support/desk.ts';
import { downloaded } from '../support/stored.ts';

const app = useApp();
const LONG = { timeout: 300_000 };

test(
  'an association: 120 results in card points over two nights, with a penalty and a last prize',
  LONG,
  async () => {
    const pairs = teams(16);
    const results = meetingsOf([...pairs.keys()]).map(([a, b], index) => {
      const points = index % 30 === 0 ? 240 : 170 + ((index * 37 + a * 11) % 141);
      return [pairs[a], pairs[b], points, 480 - points];
    });
    const totalOf = (pair) =>
      results.reduce((total, [a, b, x, y]) => total + (a === pair ? x : b === pair ? y : 0), 0);
    expect(new Set(pairs.map(totalOf)).size).toBe(16);
    const order = pairs.toSorted((a, b) => totalOf(b) - totalOf(a));

    const page = await app.visit('torneio/novo');
    await setUp(page, [...pairs, 'Equipa 1 (suplente: Tó)'].slice(1), 'Association');
    await page.getByText('Prizes', { exact: true }).click();
    await fill(page, { 'Last place': 'Um baralho' });
    await press(page, 'Start the tournament');
    await openPair(page, 'Equipa 1');
    await press(page, 'Rename or change players');
    await fill(page, { 'Player 1': 'Zé', 'Player 2': 'Rui' });
    await press(page, 'Tó plays instead of Rui');
    await expectSound(page);
    await press(page, 'Save');
    await see(page, 'Zé and Tó · Substitute: Rui');

    await open(page, 'datas');
    await fill(page, { 'Minutes a round': 25 });
    await page.getByLabel('First day and time').fill('2027-01-15T20:30');
    for (let rounds = 1; rounds < 8; rounds++) await press(page, 'One more');
    await press(page, 'Fill in the dates');
    await press(page, 'Save');
    expect(await page.getByLabel(/^Round 8/).inputValue()).toBe('2027-01-15T23:25');
    expect(await page.getByLabel(/^Round 9/).inputValue()).toBe('2027-01-16T20:30');
    await open(page, 'inscricoes');
    await fill(page, { Amount: 20 });
    await press(page, 'Save');
    await press(page, 'Paid 20.00: Equipa 7');
    await expect.poll(() => page.locator('.totals dd').allTextContents()).toEqual(['20.00', '300.00']);

    await open(page);
    await tab(page, 'Rounds');
    await paste(
      page,
      results.map((cells) => cells.join(';')),
    );
    await press(page, 'Final ranking and prizes');
    await expectOrder(page, 'Final ranking', order);
    expect(await page.locator('tbody tr:not(.why)').last().textContent()).toContain('Um baralho');
    await tab(page, 'More');
    const sheet = scratchFile(await downloaded(page, 'Results as CSV'));
    const { json } = tento(['sueca', 'torneio', 'tabela', sheet, '--regulation', 'association', '--json']);
    expect(json.map(({ pair }) => pair)).toEqual(order);

    // A penalty leaves the first two level, and then their own match decides.
    const [first, second] = order;
    const [a, b, x, y] = results.find((cells) => cells.includes(first) && cells.includes(second));
    const gap = totalOf(first) - totalOf(second);
    await openPair(page, first);
    await press(page, 'Give a penalty');
    await fill(page, { Reason: 'Sinais ao parceiro', 'Card points to take off': gap });
    await expectSound(page);
    await press(page, 'Save');
    await see(page, `Penalty of ${gap} card points: Sinais ao parceiro`);
    await see(page, 'card points among the tied');
    await expectSound(page);
    await open(page);
    await see(page, `Champions: ${x > y ? a : b}`);
  },
);

test('a league, from a regulation written by hand: two points a win, one a draw, then the difference', async () => {
  const page = await app.visit('torneio/novo');
  await setUp(page, ['Ases', 'Reis', 'Damas', 'Valetes']);
  const data = {
    match: { kind: 'deals', deals: 4 },
    points: { win: 2, draw: 1 },
    ranking: ['points', 'saldo'],
  };
  const file = (fields) =>
    JSON.stringify({ format: 'tento-regulation', version: 1, data: { ...data, ...fields } });
  await chooseFile(page, 'Import a regulation', file({}));
  await see(page, 'check "ranking[1]"');
  await chooseFile(page, 'Import a regulation', file({ ranking: ['points', 'scored'], walkouver: [0, 0] }));
  await see(page, 'These fields were not used: walkouver.');
  await page.getByText('Points, tie-breaks').click();
  await page.getByLabel('Add a tie-break').selectOption({ label: 'Card points difference' });
  await press(page, 'Move up: Card points difference');
  const exported = JSON.parse(await downloaded(page, 'Export the regulation'));
  expect(exported.data).toMatchObject({ ...data, ranking: ['points', 'difference', 'scored'] });
  await press(page, 'Start the tournament');

  await enter(page, { Ases: 250, Valetes: 220 });
  await see(page, 'must add up to 480');
  await page.getByRole('textbox', { name: 'Valetes' }).fill('');
  await press(page, 'Save');
  await enter(page, { Reis: 240 });
  await see(page, 'Reis 240–240 Damas');
  await paste(page, [
    'Ases 240 x 240 Reis',
    'Damas 260 x 220 Ases',
    'Reis 300 x 180 Valetes',
    'Valetes 241 x 239 Damas',
  ]);
  await press(page, 'Final ranking and prizes');
  await expect
    .poll(() =>
      page
        .locator('tbody tr:not(.why)')
        .evaluateAll((rows) =>
          rows.map((row) => [...row.cells].map((cell) => cell.firstChild.textContent).join(' ')),
        ),
    )
    .toEqual([
      '1 Reis 4 1–2–0 +120 780',
      '2 Damas 3 1–1–1 +38 739',
      '3 Ases 3 1–1–1 -20 710',
      '4 Valetes 2 1–0–2 -138 651',
    ]);
  await open(page, 'folhas', 1);
  await see(page, 'Total (480)');
  await tab(page, 'Regulation');
  await see(page, 'A win is worth 2 points in the table, a draw 1');
  await expectSound(page);
});

test(
  'a club’s season: Tuesdays and Fridays for four months, a calendar, two prices and fines',
  LONG,
  async () => {
    // On the club's own network, and across the end of summer time.
    const url = app.url.replace(/127\.0\.0\.1|localhost/, INSECURE_HOST);
    const page = await app.visit('torneio/novo', { url, timezoneId: 'Europe/Lisbon' });
    await fill(page, { 'Name of the tournament': 'Época; 2026, Sede' });
    await setUp(page, ['Zé e Rui', ...teams(33)]);
    await press(page, 'Start the tournament');
    await tab(page, 'More');
    await page.getByRole('link', { name: 'Dates and times' }).click();
    await fill(page, { Venue: 'Rua Nova, 5', 'Minutes a round': 120 });
    await page.getByLabel('First day and time').fill('2026-08-31T21:30');
    for (const day of ['Tuesday', 'Friday']) await page.getByLabel(day, { exact: true }).check();
    await press(page, 'Fill in the dates');
    await page.getByLabel(/^Round 2 /).fill('2026-09-05T15:00');
    await page.reload();
    await see(page, 'These changes are not saved yet.');
    await expectSound(page);
    await press(page, 'Save');
    const calendar = (await downloaded(page, 'Calendar file')).replaceAll('\r\n ', '');
    const starts = calendar.match(/(?<=^DTSTART:).*/gm);
    expect([starts.length, ...starts.slice(0, 4), starts.at(-1)]).toEqual([
      33,
      '20260901T213000',
      '20260905T150000',
      '20260908T213000',
      '20260911T213000',
      '20261222T213000',
    ]);
    expect(calendar).toContain('DTEND:20260901T233000\r\n');
    expect(calendar).toContain(String.raw`SUMMARY:Época\; 2026\, Sede · Round 1`);
    expect(new Set(calendar.match(/^UID:.*/gm)).size).toBe(33);

    await open(page, 'inscricoes');
    await page.getByLabel('By each player').check();
    await press(page, 'Add a price');
    for (const [number, name, amount] of [
      [1, 'Sócio', '7.50'],
      [2, 'Convidado', '12'],
    ]) {
      const price = page.getByRole('group', { name: `Price ${number}` });
      await price.getByRole('textbox').first().fill(name);
      await fill(price, { Amount: amount });
    }
    await press(page, 'Save');
    await expectSound(page);
    await press(page, 'Zé e Rui');
    await page.getByLabel('Price for Rui').selectOption({ label: 'Convidado · 12.00' });
    for (const [kind, Amount, Note] of [
      ['Fine', '2.5', 'Atraso'],
      ['Payment', '10', ''],
    ]) {
      await press(page, 'Record a payment or a fine');
      await tab(page, kind);
      await fill(page, { Amount, Note });
      await press(page, 'Save');
    }
    await see(page, 'owes 12.00');
    expect(await downloaded(page, 'Calendar file')).toMatch(/SUMMARY:.*Round 1 · Equipa 33 · Table 1\r\n/);
    await open(page, 'inscricoes');
    expect(await downloaded(page, 'Accounts as CSV')).toContain('Zé e Rui,,19.50,2.50,10,12,0\r\n');
  },
);
