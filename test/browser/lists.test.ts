import { expect, test } from 'vitest';
import { expectSound, press, see, useApp } from '../support/browser.ts';
import { workbook } from '../support/workbook.ts';

const app = useApp();

const entriesOf = (page) =>
  page.getByLabel('Entry on line').evaluateAll((inputs) => inputs.map(({ value }) => value));
const choose = (page, name, bytes) =>
  page.getByLabel('Read from a file').setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });

test('a list from a chat or a workbook is previewed and corrected, and its results can all be taken back', async () => {
  const page = await app.visit('torneio');
  await see(page, 'Run a Sueca tournament');
  await expectSound(page);
  await press(page, 'Start a new one');
  const chat =
    '🃏 *TORNEIO* 🃏\nOs Reis\n\n1- Zé e Rui ✅\n2- Ana e Bai\n3- Eva e Ivo\n4- Tó e Nuno\n5- Zé e Rui\n6-';
  await page.getByLabel('Pairs, one a line').fill(chat);
  await see(page, '3 lines left out');
  await page.getByLabel('Entry on line 5').fill('Ana e Bia');
  await page.getByLabel('Entry on line 5').press('Enter');
  await press(page, 'Leave out Eva e Ivo');
  await press(page, 'Include: Os Reis');
  await page.reload();
  await see(page, '"Zé e Rui" is already in the list');
  const corrected = ['Os Reis', 'Zé e Rui', 'Ana e Bia', 'Tó e Nuno', 'Zé e Rui'];
  expect(await entriesOf(page)).toEqual(corrected);
  await expectSound(page);

  await choose(page, 'poster.pdf', '%PDF-1.7');
  await see(page, 'file is binary or damaged');
  await choose(
    page,
    'pairs.xlsx',
    workbook({
      A: [
        ['Jogador 1', 'Jogador 2'],
        ['Lia', 'Gil'],
      ],
    }),
  );
  await see(page, 'The file took the place of the list.');
  expect(await entriesOf(page)).toEqual(['Lia e Gil']);
  await press(page, 'Undo');
  await see(page, '4 pairs');
  await page.getByLabel('Knockout').check();
  await page.getByLabel('Draw the order').uncheck();
  await press(page, 'Start the tournament');

  await page.getByText('Paste results or read a file').click();
  await page
    .getByLabel('Results, one a line')
    .fill('Semi-finals\nTo e Nuno 1 x 4 Os Reis\nZé e Rui 4 x 2 Ana e Eva');
  await see(page, '"Ana e Eva" is not in this tournament');
  await expectSound(page);
  await page.getByLabel('Entry on line 3').fill('Zé e Rui 4 x 2 Ana e Bia');
  await press(page, 'Enter 2 results');
  await press(page, 'Draw the next round');

  const games = page.locator('dialog input[type=text]');
  await page.locator('button.fixture').click();
  await games.first().fill('4');
  await page.reload();
  await games.last().fill('3');
  await press(page, 'Save');
  await see(page, 'Champions: Os Reis');
  await press(page, 'Previous round');
  await page.locator('button.fixture').first().click();
  await games.first().fill('3');
  await games.last().fill('4');
  await games.last().press('Enter');
  await see(page, 'Drawing again drops 1 result');
  expect(await page.evaluate(() => document.activeElement.role)).toBe('alert');
  await press(page, 'Change it and draw again');
  await see(page, 'The new draw dropped 1 result.');
  await press(page, 'Undo');
  await see(page, 'Champions: Os Reis');

  await press(page, 'Print rounds and score sheets');
  await page.getByLabel('List every round').check();
  await page.reload();
  await see(page, '· Final');
  await press(page, 'Back');
  await page.getByRole('heading', { name: 'Semi-finals' }).waitFor();

  await press(page, 'Next round');
  await page.locator('button.fixture').click();
  await press(page, 'Clear the result');
  await page.getByLabel('Pairs', { exact: true }).check();
  await press(page, 'Os Reis');
  await page.getByLabel('Os Reis has withdrawn').check();
  await see(page, 'Lost the final.');
  await page.getByLabel('Os Reis has withdrawn').uncheck();
  await press(page, 'Back');
  await page.getByLabel('Rounds', { exact: true }).check();
  await see(page, '1 result to enter');
});

test('the entry fee takes people by keyboard or in a list, and gives back one who was removed', async () => {
  const page = await app.visit('taxa');
  const name = page.getByLabel('Name', { exact: true });
  await name.fill('Ana');
  await press(page, 'Add');
  await see(page, 'The amount is missing.');
  await page.keyboard.type('100');
  await page.getByLabel('Rate (%)').fill('101');
  await page.keyboard.press('Enter');
  await see(page, /^The rate cannot be 101\. Use a whole number from 1 to 100\.$/);
  await page.reload();
  await page.getByLabel('Rate (%)').fill('7');
  await page.keyboard.press('Enter');
  await see(page, '100 × 7%');
  expect(await name.evaluate((input) => input === document.activeElement)).toBe(true);

  await page.getByText('Paste a list or read a file').click();
  await page
    .getByLabel('People, one a line')
    .fill('Poker de sexta\n1. Zé 150 reais ✅\n2. Bia;n/d\n3. Rui - 50\nTotal 200');
  await see(page, '"n/d" is not an amount');
  await expectSound(page);
  await see(page, 'Zé: 150 × 5%');
  await press(page, 'Add 2 people');
  await see(page, '17.00');
  expect(await entriesOf(page)).toEqual(['Bia;n/d']);
  await press(page, 'Remove Zé');
  await see(page, '9.50');
  await press(page, 'Undo');
  await see(page, '17.00');
});
