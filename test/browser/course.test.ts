import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LESSONS } from '../../src/training/course/course.ts';
import { expectSound, go, press, see, tapDisabled, useApp } from '../support/browser.ts';

const app = useApp();

const card = (page, name) => page.locator(`.hand [data-card="${name}"]`);

/** As Enter would, but for the guard against a second Enter, which a test is too quick for. */
const pressFocused = (page, hasText) => page.locator(':focus', { hasText }).dispatchEvent('click');

test('the rules give both countries’ customs, on their page and at the table', async () => {
  const page = await app.visit('regras', { locale: 'pt-PT' });
  const customs = page.getByRole('row', { name: /^Bandeira é fazer/ }).getByRole('cell');
  await customs.first().waitFor();
  expect(await customs.allTextContents()).toEqual(['As dez vazas', 'Os 120 pontos']);
  await page.getByRole('rowheader', { name: /baldar-se.*descartar/ }).waitFor();
  await expectSound(page);

  await press(page, 'Jogar');
  await press(page, 'Regras');
  await page.getByRole('dialog').getByRole('heading', { name: 'Como se joga' }).waitFor();
  await expectSound(page);
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await page.locator('.hand button').count()).toBe(10);
});

test('an exercise explains a wrong card, shows the answer, and is played by keyboard', async () => {
  const page = await app.visit('curso/following/2');
  await see(page, 'you have no clubs');
  await card(page, 'AH').press('Enter');
  await see(page, 'Tonico would take both aces');
  await see(page, 'There is better.');
  await expectSound(page);
  await pressFocused(page, 'Try again');
  await page.locator('.hand :focus').waitFor();
  await card(page, '3D').click();
  await see(page, 'neither a club nor a trump');
  await press(page, 'Show me');
  await see(page, 'Play the 6 of spades');
  await page.locator('.hand .hinted').click();
  await see(page, 'Trick: You, 11 points.');
  await see(page, 'Right.');
  await pressFocused(page, 'Next');
  await see(page, 'Exercise 3 of 5');

  await press(page, 'Tricks');
  await expect.poll(() => page.getByRole('dialog').getByRole('listitem').count()).toBe(4);
  await go(page, 'curso/following/1');
  await tapDisabled(card(page, 'KD'));
  await see(page, 'you must follow suit');
});

test('a lesson resumes after a reload, is each profile’s own, and travels in the backup', async () => {
  const page = await app.visit('curso');
  await press(page, 'Start the course');
  await see(page, 'Lesson 1 of 14');
  await expectSound(page);
  await press(page, 'Play the exercises');
  for (const [place, { right }] of LESSONS[0].exercises.entries()) {
    if (place === 2) {
      await page.reload();
      await page.goBack();
      await press(page, 'Continue the exercises');
    }
    await see(page, `Exercise ${place + 1} of 5`);
    await card(page, right[0]).click();
    await press(page, 'Next');
  }
  await see(page, 'Lesson finished');
  await press(page, 'All the lessons');
  await see(page, '1 of 14 lessons finished');
  await expectSound(page);
  await press(page, 'New profile');
  await page.getByLabel('Name').fill('Rita');
  await press(page, 'Save');
  await see(page, '0 of 14 lessons finished');

  await go(page, 'ajustes');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save a backup')]);
  const other = await app.visit('ajustes');
  const buffer = readFileSync(await download.path());
  await other
    .locator('input[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer });
  await see(other, 'training progress');
  await go(other, 'curso');
  await see(other, '1 of 14 lessons finished');
  expect(await other.getByRole('link', { name: /5 of 5 solved/ }).count()).toBe(1);
});

test('an address that names no lesson or no exercise leads to those that there are', async () => {
  const page = await app.visit('curso/constructor');
  await see(page, 'There is no such lesson');
  await go(page, 'curso/endings/9');
  await see(page, 'Lesson 14 of 14');
  expect(await page.getByRole('link', { name: /^Exercise \d$/ }).count()).toBe(5);
});
