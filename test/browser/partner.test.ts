import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CONVENTIONS } from '../../src/games/sueca/bots/conventions.ts';
import { ENGINE_VERSION } from '../../src/games/sueca/index.ts';
import { askedRecord } from '../support/asked-deal.ts';
import { expectSound, go, press, see, useApp } from '../support/browser.ts';
import { scratchFile, tento } from '../support/command.ts';
import { playCards } from '../support/plays.ts';

const app = useApp();

async function importRecord(record) {
  const page = await app.visit('partidas');
  await page.locator('input[type=file]').setInputFiles(record);
  return page;
}

test('the conventions are stated beside the choice of level, and in the rules', async () => {
  const page = await app.visit('nova-partida', { locale: 'pt-BR' });
  await press(page, 'As convenções do Mestre');
  await expect.poll(() => page.locator('dialog dt').count()).toBe(CONVENTIONS.length);
  await expectSound(page);
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await go(page, 'regras');
  await page.locator('.rules-sheet').getByText('Não corta o parceiro').waitFor();
});

test('a bot’s card is asked why from the end of the deal, and answered as in the terminal', async () => {
  const record = scratchFile(askedRecord());
  const [{ text }] = tento(['sueca', 'why', record, '7S', '--json', '--lang', 'en']).json;
  const page = await importRecord(record);
  await press(page, 'Resume');
  await press(page, 'Ask why');
  await expect.poll(() => page.locator('.askable button').count()).toBe(30);
  await expectSound(page);

  await page.getByRole('button', { name: /^Trick 1\b.*7 of spades$/ }).press('Enter');
  await page.locator('.asked:focus').waitFor();
  await see(page, 'It loads a safe trick');
  const passages = await page.locator('.explanation > p').allTextContents();
  expect(passages.join('').replaceAll('\ufe0e', '').trim()).toBe(text);
  await expectSound(page);

  await page.goBack();
  await page.locator('.askable :focus', { hasText: '7♠' }).waitFor();
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await see(page, 'Next deal');
});

test('a review answers for the card on show, and names no convention for a weaker bot', async () => {
  const page = await importRecord(scratchFile(askedRecord({ level: 2, engine: 3 })));
  await page.locator('a[href^="#/rever/"]').first().click();
  await page.getByRole('slider').fill('4');
  await page.locator('.step h2', { hasText: 'Bento' }).waitFor();
  await press(page, 'Ask why');
  await page.locator('dialog .stance').waitFor();
  expect(await page.locator('.asked').textContent()).toContain('7♠');
  expect(await page.locator('.convention').count()).toBe(0);

  await press(page, 'Another card');
  await page.locator('.askable button').last().click();
  await see(page, 'It was the only card that could be played.');
});

test('a deal shared by engine 2 opens, says that the bots have changed, and is played to its end', async () => {
  const link = readFileSync('test/fixtures/challenge-link-engine-2.txt', 'utf8').trim();
  const warning = `version 2 of the bots, and this is version ${ENGINE_VERSION}`;
  const page = await app.visit(`desafio/${link}`);
  await see(page, 'Can you take more points with the same cards?');
  await see(page, warning);
  await press(page, 'Play this deal');
  await playCards(page);
  expect(await page.locator('.deal-end').textContent()).toContain(warning);
  await press(page, 'Ask why');
  await page.locator('.askable button').first().click();
  await page.locator('dialog .stance').waitFor();
});
