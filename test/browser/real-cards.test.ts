import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { times } from '../../src/core/lists.ts';
import { parseRecord, scoreOf } from '../../src/games/sueca/index.ts';
import { expectSound, press, see, useApp } from '../support/browser.ts';
import { scratchFile, tento } from '../support/command.ts';

const app = useApp();

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

/** Imports the page's event on a device that has never seen it, and opens it there. */
async function moveToOtherDevice(page, screen) {
  const file = await downloaded(page, 'Export to a file');
  const other = await app.visit(screen);
  await other.getByLabel('Import a file').setInputFiles(scratchFile(file.slice(0, -5)));
  await see(other, 'cut short');
  await other.getByLabel('Import a file').setInputFiles(scratchFile(file));
  await other.locator('main li a').waitFor();
  await expectSound(other);
  await other.locator('main li a').click();
  return other;
}

async function enterResult(page, fixture, games) {
  await fixture.click();
  for (const [side, value] of games.entries())
    await page.locator('dialog input[type=text]').nth(side).fill(String(value));
  await press(page, 'Save');
}

async function playRound(page) {
  const open = page.locator('button.fixture.open');
  await open.first().waitFor();
  for (let left = await open.count(); left > 0; left--) {
    await enterResult(page, open.first(), [4, left % 4]);
    await page.locator('dialog').waitFor({ state: 'detached' });
  }
}

test(
  'a tournament of 13 pairs, from paste to champion, with a reload and a correction',
  { timeout: 300_000 },
  async () => {
    const page = await app.visit('torneio');
    await press(page, 'Start a new one');
    const pairs = ['=Ana e Rui', '<b>Zé</b> e Bia', ...times(11, (pair) => `Dupla ${pair + 3}`)];
    await page.getByLabel('Pairs, one a line').fill([...pairs, 'dupla  3'].join('\n'));
    await see(page, 'ine 14: "dupla 3" is already in the list');
    await page.getByLabel('Pairs, one a line').fill(pairs.join('\n'));
    await page.getByLabel('Groups').check();
    await page.getByLabel('Draw the order').uncheck();
    await page.getByText('Points, tie-breaks and tables').click();
    await expectSound(page);
    await press(page, 'Start the tournament');

    await playRound(page);
    await page.reload();
    await see(page, 'Round 2');
    await expectSound(page);
    await playRound(page);
    await press(page, 'Round 3');
    await playRound(page);
    await press(page, 'Draw the next round');
    await playRound(page);
    await press(page, 'Draw the next round');
    await playRound(page);

    await press(page, 'Previous round');
    const loser = await page.locator('button.fixture .sides > :not(.winner) .grow').first().textContent();
    await enterResult(page, page.locator('button.fixture').first(), [2, 4]);
    await see(
      page,
      '(Semi-finals) was drawn before this change, and would now be different. Drawing again drops 1 result',
    );
    await expectSound(page);
    await press(page, 'Change it and draw again');
    await press(page, 'Semi-finals');
    await playRound(page);
    await press(page, 'Draw the next round');
    await press(page, 'Print rounds and score sheets');
    await see(page, 'Signature');
    await expectSound(page);
    await page.goBack();

    const projector = await page.context().newPage();
    await projector.setViewportSize({ width: 1280, height: 800 });
    await projector.goto(`${page.url()}/painel`);
    await playRound(page);
    await see(projector, `Champions: ${loser}`);
    await expectSound(projector);
    await page.getByLabel('Standings').check();
    await see(page, '<b>Zé</b> e Bia');
    await expectSound(page);

    await page.getByLabel('More').check();
    await expectSound(page);
    const results = await downloaded(page, 'Results as CSV');
    expect(await downloaded(page, 'Standings as CSV')).toContain(`"'=Ana e Rui"`);
    expect(
      tento(['sueca', 'torneio', 'tabela', scratchFile(results), '--json']).json.map(({ pair }) => pair),
    ).toEqual(expect.arrayContaining(pairs));
    await see(await moveToOtherDevice(page, 'torneio'), `Champions: ${loser}`);
  },
);

test('a poker night, with a clock that outlasts a reload and a sleep, to its payout', async () => {
  const page = await app.visit('noite');
  await press(page, 'Start a new one');
  for (const line of ['Ana 20', 'Rui 20 10%', '<b>Zé</b> 20', 'Bia 40']) {
    await page.getByLabel('Name, amount').fill(line);
    await press(page, 'Add');
  }
  await see(page, 'Prize pool: 100.00. Fees: 6.00.');
  await page.getByLabel('How many').first().fill('0');
  await page.getByLabel('How many').nth(1).fill('4');
  await see(page, 'Too few small chips');
  await page.getByLabel('How many').first().fill('100');
  await see(page, 'Each player gets');
  await expectSound(page);
  await press(page, 'Draw the seats');

  const start = Date.parse('2030-01-01T20:00:00Z');
  await page.clock.setFixedTime(start);
  await press(page, 'Start the clock');
  await page.clock.setFixedTime(start + 5 * 60_000);
  await page.reload();
  await expect.poll(() => page.getByRole('timer').textContent()).toBe('7:00');
  await press(page, 'Next level');
  await see(page, 'Level 2');
  await press(page, 'Previous level');
  await expect.poll(() => page.getByRole('timer').textContent()).toBe('7:00');
  await page.clock.setFixedTime(start + 25 * 60_000);
  await see(page, 'Level 3');
  await expectSound(page);

  const dealer = () => page.locator('li:has(.dealer-button) .muted').textContent();
  await press(page, 'Move the dealer');
  expect(await dealer()).toBe('2');
  await press(page, 'Out: Bia');
  await press(page, 'Split the prizes');
  for (const [name, chips] of [
    ['Ana', '3,000'],
    ['Rui', '1800'],
    ['<b>Zé</b>', '1200'],
  ])
    await page.getByRole('textbox', { name }).fill(chips);
  await expectSound(page);
  await press(page, 'Agree to the split');
  const payouts = (device) =>
    expect
      .poll(() => device.locator('.payouts li').allTextContents())
      .toEqual(['1Ana38.39', '2Rui32.75', '3<b>Zé</b>28.86', '4Bia0.00']);
  await payouts(page);
  await payouts(await moveToOtherDevice(page, 'noite'));
});

test('the score pad takes cards or points, a tie, a bandeira and a revoke, and loses nothing to a correction', async () => {
  const page = await app.visit('marcador');
  await press(page, 'Start a new one');
  for (const [seat, name] of ['Ana', 'Rui', 'Bia', 'Zé'].entries())
    await page.getByLabel(`Player ${seat + 1}`).fill(name);
  const score = async (fill, button = 'Score a deal') => {
    await page.getByRole('button', { name: button }).click();
    await fill(page.getByRole('dialog'));
    await press(page, 'Save');
  };
  await score(async (dialog) => {
    await dialog.getByText('Count the cards').click();
    for (const rank of 'AAAA7KJ') await dialog.locator(`[data-rank="${rank}"]`).click();
    await expectSound(page);
  });
  await score((dialog) => dialog.getByLabel('Points', { exact: true }).fill('60'));
  await see(page, 'Bia deals.');
  await score((dialog) => dialog.getByRole('group', { name: 'Revoke' }).getByLabel('Ana and Bia').check());
  await see(page, 'A revoke: they win 4 games. Match won: Rui and Zé!');
  await expectSound(page);

  await score(async (dialog) => {
    await dialog.getByLabel('Points', { exact: true }).fill('120');
    await dialog.getByLabel('All ten tricks').check();
  }, 'Deal 2');
  await see(page, 'Match won: Ana and Bia!');
  expect(scoreOf(parseRecord(await downloaded(page, 'Export as a Sueca record')).value).games).toEqual([
    5, 0,
  ]);
  await see(await moveToOtherDevice(page, 'marcador'), 'after the end; not counted');
});

test('a night among friends: a pasted list, cents, no fees, a latecomer, and slips taken back', async () => {
  const page = await app.visit('noite', { locale: 'pt-PT', viewport: { width: 320, height: 640 } });
  await see(page, 'Organize uma noite de poker');
  await expectSound(page);
  await press(page, 'Começar');
  await page.getByLabel('Entrada').fill('2,50');
  await page.getByLabel('Taxa (%)').fill('0');
  await page.getByText('Colar uma lista').click();
  await page
    .getByLabel('Pessoas, uma por linha')
    .fill('*Poker de sexta*\n1. Ana\n2. Rui\n3. Maria da Conceição Albuquerque\n4. Zé 5,00\n5. ana');
  await see(page, 'Ana já está na mesa');
  await press(page, 'Adicionar 4 pessoas');
  await see(page, 'Bolo: 12,50. Taxas: 0,00.');
  const add = async (line) => {
    await page.getByLabel('Nome, quantia').fill(line);
    await press(page, 'Adicionar');
  };
  await add('ze');
  await see(page, 'Zé já está na mesa');
  await page.getByLabel('Remover Ana').dblclick({ delay: 60 });
  await see(page, 'Bolo: 10,00');
  await press(page, 'Desfazer');
  await page.getByLabel('Quantas').first().fill('');
  await page.reload();
  expect(await page.getByLabel('Quantas').first().inputValue()).toBe('0');
  await page.getByLabel('Quantas').first().fill('100');
  await expectSound(page);
  await press(page, 'Sortear os lugares');
  await page.getByRole('timer').waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await press(page, 'Iniciar o relógio');
  const seats = page.getByRole('button', { name: /^Saiu/ });
  await seats.first().dblclick({ delay: 60 });
  expect([await seats.count(), await page.locator('.dealer-button').count()]).toEqual([3, 1]);
  await press(page, 'Voltar à preparação');
  await add('Bia');
  await page.reload();
  await see(page, 'Bolo: 15,00');
  await page.goBack();
  await page.locator('.undo-bar').getByText('Desfazer').click();
  await expectSound(page);
  await press(page, 'Manter as alterações');
  await see(page, 'Pausar');
  expect(await seats.count()).toBe(4);

  await press(page, 'Fazer acordo');
  await page.getByRole('dialog').getByRole('textbox').first().fill('1,5');
  await press(page, 'Fechar o acordo');
  await see(page, '1,5 não é inteiro');
  await see(page, 'Faltam as fichas');
  await expectSound(page);
});

test('the score pad reopens a deal as it was entered, takes back a slip, and goes on to a new match', async () => {
  const page = await app.visit('marcador');
  await see(page, 'Keep the score');
  await press(page, 'Start a new one');
  const [dialog, points] = [page.getByRole('dialog'), page.getByLabel('Points', { exact: true })];
  const expectGames = (games) =>
    expect.poll(() => page.locator('.pad-games .figure').allTextContents()).toEqual(games);
  await press(page, 'Score a deal');
  await dialog.getByRole('group', { name: 'Whose pile' }).getByLabel('Them').check();
  await points.fill('75');
  await dialog.getByText('Count the cards').click();
  await press(page, 'Undo');
  await page.reload();
  expect(await points.inputValue()).toBe('75');
  await press(page, 'Save');
  await page.getByRole('button', { name: 'Deal 1' }).click();
  await points.fill('95');
  await press(page, 'Save');
  await expectGames(['0', '2']);

  await page.getByRole('button', { name: 'Deal 1' }).click();
  await press(page, 'Delete');
  await expectGames(['0', '0']);
  await press(page, 'Undo');
  await expectGames(['0', '2']);

  await press(page, 'Score a deal');
  await dialog.getByRole('group', { name: 'Revoke' }).getByLabel('Us').check();
  await press(page, 'Save');
  await page.getByRole('button', { name: 'Deal 2' }).click();
  await dialog.getByLabel('None').check();
  await press(page, 'Save');
  await see(page, 'Use a whole number from 0 to 120');
  await page.goBack();
  await press(page, 'New match');
  await expectGames(['0', '0']);
  await see(page, 'Player 3 deals');
});
