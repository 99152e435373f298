// The nine programs under a careless thumb: double taps, reloads, a change of language and a narrow phone.
import { expect, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { expectSound, go, press, see, useApp } from '../support/browser.ts';

const app = useApp();
const NARROW = { viewport: { width: 320, height: 640 } };

async function visitWith(route, stored, options = {}) {
  const page = await app.visit('', options);
  const entries = Object.entries(stored).map(([name, [version, data]]) => [
    `tento:${name}`,
    JSON.stringify({ version, data }),
  ]);
  await page.evaluate((given) => Object.assign(localStorage, given), Object.fromEntries(entries));
  await go(page, route);
  await page.reload();
  return page;
}

const dataOf = (page, name) => page.evaluate((key) => JSON.parse(localStorage[key]).data, `tento:${name}`);
const expectValue = (field, text) => expect.poll(() => field.inputValue()).toBe(text);
const isWhole = (field) => field.evaluate((element) => element.scrollWidth <= element.clientWidth);

test('amounts typed in Portuguese are the same amounts in English, and so are those that version 1 stored', async () => {
  const page = await app.visit('poker', { locale: 'pt-BR', ...NARROW });
  await press(page, 'Sentar à mesa');
  await see(page, 'Falta a idade');
  await page.getByLabel('Nome').fill('Maria da Conceição Albuquerque de Vasconcelos');
  await page.getByLabel('Idade').fill('20');
  await page.getByLabel('Aposta').fill('1.000');
  await press(page, 'Sentar à mesa');
  await go(page, 'fichas');
  for (const values of ['25, 100, 500, 2,500', '2,50; 5; 10']) {
    await page.getByLabel('Valores das fichas').fill(values);
    await see(page, 'sem vírgula dentro do número');
    expect(await page.locator('.chip-stack').count()).toBe(0);
  }
  await page.getByLabel('Valores das fichas').fill('1; 5; 25; 100; 1.000; 100.000');
  await page.getByLabel('Quantia').fill('201.000');
  await see(page, '201000: 3 fichas');
  expect(await isWhole(page.locator('.chip-stack').first())).toBe(true);
  await go(page, 'despoir');
  await page.getByLabel('Quanto você aposta').fill('');
  await see(page, /falta/i);
  await page.getByLabel('Quanto você aposta').fill('1.000');
  await go(page, 'nulos');
  await page.getByLabel('Valor 0').fill('12345,5');
  await expect.poll(() => isWhole(page.getByLabel('Valor 0'))).toBe(true);

  await go(page, 'ajustes');
  await page.getByLabel('English').check();
  await go(page, 'nulos');
  await expectValue(page.getByLabel('Value 0'), '12345.5');
  await go(page, 'despoir');
  await expectValue(page.getByLabel('How much'), '1000');
  await go(page, 'fichas');
  await see(page, '201000: 3 chips');
  await go(page, 'poker');
  await see(page, '1,000');
  await expectSound(page);
  await press(page, 'Start a poker night');
  await page.getByRole('button', { name: /^Maria da Conceição/ }).waitFor();

  const released = await visitWith('fichas', {
    chips: [1, { amount: '1.000', chips: '1; 500' }],
    despoir: [1, { balances: [-100_000], bet: '2.500' }],
    nulos: [1, ['2,5', '0', '0', '0', '0', '0', '0', '1']],
    poker: [1, { name: 'Zé', age: '20', bet: '1.000', players: 6 }],
  });
  await see(released, '1000: 2 chips');
  await go(released, 'despoir');
  await expectValue(released.getByLabel('How much'), '2500');
  await go(released, 'nulos');
  await see(released, '129');
  await go(released, 'poker');
  await see(released, '1,000');
});

test('a reload keeps the puzzle, and whatever wipes work can be undone', async () => {
  const page = await app.visit();
  const puzzles = {
    trials: () => page.locator('h2 .shown').textContent(),
    soma: () => page.locator('.board').getAttribute('aria-label'),
    'vinte-e-um': () => page.locator('.blackjack').innerHTML(),
  };
  for (const [route, read] of Object.entries(puzzles)) {
    await go(page, route);
    const puzzle = await read();
    await page.reload();
    expect(await read()).toBe(puzzle);
  }

  await press(page, 'One more');
  await page.keyboard.press('Enter');
  await see(page, 'in 1 round');
  const answered = await dataOf(page, 'blackjack');
  await page.getByRole('group', { name: 'Decks' }).getByLabel('One more').click();
  await press(page, 'Start again');
  await see(page, '93 cards in the shoe');
  await press(page, 'Undo');
  expect(await dataOf(page, 'blackjack')).toEqual({ ...answered, answer: 1, decks: 2 });

  await go(page, 'pontos');
  await page.locator('[data-rank="2"]').click();
  await see(page, 'No points yet.');
  await page.locator('[data-rank="A"]').dblclick({ delay: 60 });
  await press(page, 'Clear');
  await press(page, 'Undo');
  await see(page, '22 points, 3 cards');

  await go(page, 'nulos');
  await page.getByLabel('16', { exact: true }).check();
  await page.getByLabel('Value 12').fill('42');
  await page.getByLabel('8', { exact: true }).check();
  await page.getByLabel('16', { exact: true }).check();
  await press(page, 'Bit 12');
  await press(page, 'Undo');
  await expectValue(page.getByLabel('Value 12'), '42');
});

test('the race asks the same sum after a reload, and its ending and Despoir’s outlast a double tap', async () => {
  const racers = [{ name: 'علي', handicap: { min: 1, max: 3, interval: 400, cap: 2 } }];
  const setup = { length: 'short', obstacles: [1, 2, 3], racers };
  const game = { bet: 50_000, stars: 8, cards: { rock: 1, paper: 0, scissors: 0 } };
  const page = await visitWith('soma', {
    race: [1, { setup, dice: [6, 6, 4] }],
    despoir: [2, { balances: [-100_000, 900_000], bet: 50_000, game }],
  });
  await press(page, 'Show the numbers');
  const answer = page.getByLabel('What is the sum?');
  await answer.waitFor();
  const { asked } = await dataOf(page, 'race');
  await page.reload();
  await press(page, '7');
  await page.keyboard.press('Enter');
  await see(page, `the sum was ${sum(asked)}. \u2068علي\u2069 loses`);
  await press(page, 'Show the numbers');
  await answer.waitFor();
  await answer.fill(String(sum((await dataOf(page, 'race')).asked)));
  await page.getByLabel('Check').dblclick({ delay: 60 });
  await see(page, 'wins the race');
  await press(page, 'New race');
  await press(page, 'Undo');
  await see(page, 'wins the race');

  await go(page, 'despoir');
  await page.getByRole('button', { name: 'rock' }).dblclick({ delay: 60 });
  await page.reload();
  await see(page, 'You have escaped');
  await press(page, 'Start again');
  await press(page, 'Undo');
  await see(page, 'The game ends with');
  await expectSound(page);
  await press(page, 'Start again');
  await press(page, 'Place the bet');
  await page.getByRole('button', { name: 'paper' }).dblclick({ delay: 60 });
  expect((await dataOf(page, 'despoir')).game.cards).toEqual({ rock: 2, paper: 1, scissors: 2 });
});
