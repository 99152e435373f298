import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectSound, press, see, useApp } from '../support/browser.ts';
import { scratchFile } from '../support/command.ts';

const app = useApp();

async function score(page, ...deals) {
  for (const deal of deals) {
    await press(page, 'Score a deal');
    const dialog = page.getByRole('dialog');
    if (deal === 'revoke') await dialog.getByRole('group', { name: 'Revoke' }).getByLabel('Us').check();
    else await dialog.getByLabel('Points', { exact: true }).fill(String(deal));
    await press(page, 'Save');
    await dialog.waitFor({ state: 'detached' });
  }
}

async function newPad() {
  const page = await app.visit('marcador');
  await press(page, 'Start a new one');
  await page.getByText('The club’s regulation').click();
  return page;
}

test('the pad follows a regulation’s file through a match of sets, and a reload', async () => {
  const page = await newPad();
  const data = {
    match: { kind: 'sets', sets: 2, target: 2 },
    points: { win: 3 },
    ranking: ['points'],
    revoke: { games: 2 },
    trump: 'bottom',
  };
  const follow = (text) => page.getByLabel('Follow a regulation’s file').setInputFiles(scratchFile(text));
  await follow('{');
  await see(page, 'Nothing was changed');
  await follow(JSON.stringify({ format: 'tento-regulation', version: 1, data }));
  await see(page, 'The trump comes from the bottom.');
  await expectSound(page);
  await score(page, 'revoke');
  await see(page, 'A revoke: they win 2 games. Set 1 goes to: Them.');
  await page.reload();
  await see(page, 'Sets: 0–1, first to 2');
  await score(page, 95, 70, 95);
  await see(page, 'Match won: Us!');
  await see(page, 'In sets (5–2 in games)');
  expect(await page.locator('.pad-games .figure').allTextContents()).toEqual(['2', '1']);
  expect(await page.locator('.pad-set h2').allTextContents()).toEqual([
    'Set 1 0–2',
    'Set 2 2–0',
    'Set 3 3–0',
  ]);
  await expectSound(page);
});

test('a match of fixed deals is counted in card points, and may be drawn', async () => {
  const page = await newPad();
  await page.getByLabel('Fixed deals').check();
  await score(page, 120, 100, 'revoke');
  await see(page, '3 of 4 deals');
  expect(await page.locator('.pad-games .figure').allTextContents()).toEqual(['220', '140']);
  await score(page, 20);
  await see(page, 'The match is drawn.');
  await expectSound(page);
});

test('an event’s pad tells its regulation, and leads back to the event', async () => {
  const page = await app.visit('marcador');
  const data = JSON.parse(readFileSync('test/fixtures/formats/tento-score-pad.v2.json', 'utf8'));
  await page
    .getByLabel('Import a file')
    .setInputFiles(scratchFile(JSON.stringify({ format: 'tento-score-pad', version: 2, data })));
  await press(page, 'Os Ases × Rui e Zé');
  await page.getByText('Players and rules').click();
  await see(page, 'gives the other pair 2 games');
  expect(await page.getByRole('link', { name: 'Back to the event' }).getAttribute('href')).toMatch(
    /^#\/evento\/abc\/\w+-/,
  );
});
