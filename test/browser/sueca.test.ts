import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatChallenge } from '../../src/games/sueca/formats/challenge.ts';
import { parseRecord, PRESETS, scoreOf } from '../../src/games/sueca/index.ts';
import { INSECURE_HOST } from '../support/app.ts';
import { expectSound, go, press, see, storageOf, useApp } from '../support/browser.ts';
import { scratchFile } from '../support/command.ts';
import { playCards, playMatch, reviewed } from '../support/plays.ts';
import { randomDeal } from '../support/sueca.ts';

const app = useApp();
const RECORD = readFileSync('test/fixtures/sueca-record-v1.json', 'utf8');
const handOf = (page) =>
  page.locator('.hand button').evaluateAll((cards) => cards.map((card) => card.dataset.card));

async function exportFirst(page) {
  await go(page, 'partidas');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  return readFileSync(await download.path(), 'utf8');
}

test('the first card takes two taps, with a guide, and the finished trick stays to be read', async () => {
  const page = await app.visit('', { inRealTime: true, hasTouch: true });
  await page.getByRole('link', { name: 'Play', exact: true }).tap();
  await see(page, 'take 61 of the 120 points');
  await expectSound(page);
  const labelLines = await page.locator('.tools button').evaluateAll((tools) =>
    tools.map(({ lastChild }) => {
      const label = document.createRange();
      label.selectNode(lastChild);
      return label.getClientRects().length;
    }),
  );
  expect(labelLines).toEqual([1, 1, 1, 1, 1, 1]);
  await page.locator('.hand .legal').first().tap();
  const explained = page.locator('.table', { hasText: 'takes the trick, and leads next' });
  await explained.locator('.trick li:nth-child(4)').waitFor();
  expect(await handOf(page)).toHaveLength(9);
  await press(page, 'Last trick');
  expect(await page.locator('dialog .trick li').count()).toBe(4);
  await expectSound(page);
});

test('every card of a ten-card hand has 24 pixels or more that hit it and no other', async () => {
  const page = await app.visit('sueca');
  await page.locator('.hand .legal').first().waitFor();
  const widths = await page.locator('.hand button').evaluateAll((cards) =>
    cards.map((card) => {
      const { top, height } = card.getBoundingClientRect();
      const hits = (x) =>
        [0.1, 0.5, 0.9].every(
          (part) => document.elementFromPoint(x, top + part * height)?.closest('button') === card,
        );
      return Array.from({ length: innerWidth }, (_, x) => x).filter(hits).length;
    }),
  );
  expect([widths.length, Math.min(...widths) >= 24]).toEqual([10, true]);
});

test('a whole match under chosen rules, its review, and its record', async () => {
  const page = await app.visit('nova-partida');
  await page.getByLabel('Brazil').check();
  await page.getByLabel('Strong').check();
  await page.getByText('Change a rule').click();
  await page.getByLabel('Double').check();
  await expectSound(page);
  await press(page, 'Deal the cards');
  await playMatch(page);
  await expectSound(page);

  await press(page, 'Review the deal');
  await reviewed(page);
  await page.getByLabel('Everyone').check();
  await page.getByLabel('Card', { exact: true }).fill('17');
  await page.locator('.open-hand .best').first().waitFor();
  expect(await page.locator('.open-hand li').count()).toBe(24);
  await expectSound(page);
  await page.locator('.step').getByRole('button', { name: 'Try again' }).click();
  await page.locator('dialog .legal').first().click();
  await see(page, /A good card|There is better/);
  await expectSound(page);
  await press(page, 'Show the answer');

  const match = parseRecord(await exportFirst(page)).value;
  expect([match.rules, match.players[1].bot.level, scoreOf(match).winner === null]).toEqual([
    { ...PRESETS.brasil, tie: 'double' },
    3,
    false,
  ]);
  await expectSound(page);
});

test('a hint, an undo, and play by keyboard alone', async () => {
  const page = await app.visit('sueca');
  await page.locator('.hand .legal').first().waitFor();
  const dealt = await handOf(page);
  await press(page, 'Hint');
  await see(page, /Hint: .* of \w+\. \w/);
  await page.locator('.hinted').focus();
  for (const held of [9, 8, 7]) {
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await expect.poll(async () => (await handOf(page)).length).toBe(held);
    await page.locator('.hand .legal:focus').waitFor();
  }
  for (let undone = 0; undone < 3; undone++) await press(page, 'Undo');
  expect(await handOf(page)).toEqual(dealt);
});

test('on an insecure origin, a shared deal meets the same bots, and the results are compared', async () => {
  const url = app.url.replace('127.0.0.1', INSECURE_HOST);
  const page = await app.visit('ajustes', { url, serviceWorkers: 'allow' });
  expect(
    await page.evaluate(() => [
      isSecureContext,
      'serviceWorker' in navigator,
      'clipboard' in navigator,
      'subtle' in crypto,
    ]),
  ).toEqual([false, false, false, false]);
  await page.getByLabel('Your name').fill('<b>Zé</b>');
  await go(page, 'nova-partida');
  await page.getByLabel('Master').check();
  await press(page, 'Deal the cards');
  await playCards(page);
  await press(page, 'Challenge a friend');
  await press(page, 'Copy');
  await see(page, 'Copied.');
  await expectSound(page);
  const link = await page.getByLabel('Link to this deal').inputValue();

  const friend = await app.visit(link.split('#/')[1], { url });
  await see(friend, '<b>Zé</b> played this deal');
  await expectSound(friend);
  await press(friend, 'Play this deal');
  await playCards(friend);
  await see(friend, 'The same result!');
  await expectSound(friend);
  expect(JSON.parse(await exportFirst(friend)).deals).toEqual(JSON.parse(await exportFirst(page)).deals);
});

test('a link from other bots says so, and a damaged one harms nothing', async () => {
  const link = formatChallenge({
    name: '',
    engine: 99,
    level: 1,
    botSeed: 'a',
    rules: PRESETS.portugal,
    score: { games: [0, 0], ties: 0 },
    deal: randomDeal(1),
  });
  const page = await app.visit('sueca');
  await page.locator('.hand .legal').first().waitFor();
  await go(page, `desafio/${link}`);
  await see(page, 'version 99 of the bots');
  const stored = await storageOf(page);
  await go(page, `desafio/${link.slice(0, -20)}`);
  await see(page, 'damaged or cut short');
  expect(await storageOf(page)).toEqual(stored);
});

test('a record is imported, played on and exported whole; a damaged one is refused with its place', async () => {
  const page = await app.visit('partidas');
  const choose = (text) => page.getByLabel('Import a record').setInputFiles(scratchFile(text));
  await choose(RECORD.replace('"target":10', '"target":1'));
  await see(page, 'deal 3: the match had already ended');
  expect(await storageOf(page)).toEqual({});
  await choose(Buffer.from(`\ufeff${RECORD}`, 'utf16le'));
  await see(page, 'Ana and Bia');
  expect(JSON.parse(await exportFirst(page))).toEqual(JSON.parse(RECORD));
  await press(page, 'Resume');
  await playCards(page, 1);
  await go(page, 'partidas');
  await press(page, 'Delete');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await see(page, 'appear here');
});
