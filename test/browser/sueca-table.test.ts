// The table under real thumbs, on real phones.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seatBots } from '../../src/games/sueca/bots/seating.ts';
import { parseChallenge } from '../../src/games/sueca/formats/challenge.ts';
import { parseHands } from '../../src/games/sueca/formats/notation.ts';
import { choicesOf, ENGINE_VERSION, formatRecord, PRESETS } from '../../src/games/sueca/index.ts';
import { playCard } from '../../src/games/sueca/rules/deal.ts';
import { viewOf } from '../../src/games/sueca/rules/view.ts';
import { expectSound, go, press, see, useApp } from '../support/browser.ts';
import { scratchFile } from '../support/command.ts';
import { playCards } from '../support/plays.ts';

const app = useApp();
const handsOf = (text) => parseHands(text).value;
const POOR = {
  dealer: 3,
  trump: 'AC',
  hands: handsOf('65432.65432../A7KJQ..65432./.A7KJQ..65432/..A7KJQ.A7KJQ'),
  play: [],
};

async function importMatch(page, match) {
  await page
    .getByLabel('Import a record')
    .setInputFiles(scratchFile(typeof match === 'string' ? match : formatRecord(match)));
}

async function resume(match, options = {}) {
  const page = await app.visit('partidas', options);
  await importMatch(page, match);
  await press(page, 'Resume');
  await page.locator('.table').waitFor();
  return page;
}

/** Runs in the page: the parts of the table whose middle, or for a card whose top, is off the screen or under another. */
function hiddenParts() {
  return [
    ...document.querySelectorAll(
      '.hand button, .tools button, .seat .name, .trick li, .score, .top-bar a, .top-bar button',
    ),
  ]
    .filter((part) => {
      const { left, top, width, height } = part.getBoundingClientRect();
      const isCard = part.matches('.hand button, .trick li');
      const hit = document.elementFromPoint(
        left + (isCard ? 14 : width / 2),
        top + (isCard ? 24 : height / 2),
      );
      return !part.contains(hit);
    })
    .map((part) => part.outerHTML.slice(0, 80));
}

test('the whole table is in sight on a phone either way up, and a slow second tap leads no card', async () => {
  const hands = handsOf('A2.A7KJ.65.65/7KJ.Q6.A7K.43/Q65.543.JQ.A7/43.2.432.KJQ2');
  const deal = { dealer: 0, trump: 'AH', hands, play: ['7S', '5S', '3S'] };
  const page = await resume({ rules: PRESETS.portugal, deals: [deal] }, { inRealTime: true });
  await page.locator('.hand .legal').first().waitFor();
  for (const [width, height] of [
    [1280, 800],
    [720, 340],
    [568, 320],
    [320, 568],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    expect([width, await page.evaluate(hiddenParts)]).toEqual([width, []]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    if (width === 720) await expectSound(page);
  }
  expect(await page.locator('.seat:has(.portrait.bot) .name').allTextContents()).toEqual([
    'Bento',
    'Amélia',
    'Tonico',
  ]);

  // The pause and the finished trick last for as long as this takes.
  await page.locator('.hand').evaluate((hand) => {
    hand.style.setProperty('--beat', '600s');
    globalThis.setTimeout = (work, delay) => delay < 1000 && requestAnimationFrame(work);
  });
  const { x, y } = await page.locator('[data-card=AS]').boundingBox();
  await page.mouse.click(x + 12, y + 40);
  await page.locator('.trick .winner.south').waitFor();
  await page.locator('.tap-shield').waitFor({ state: 'detached' });
  await page.mouse.click(x + 12, y + 40);
  await press(page, 'Last trick');
  expect(await page.locator('.hand button').count()).toBe(9);
});

test('a kept hand stays kept after a reload, and the seats follow the language', async () => {
  const players = ['Você', 'Robô 1', 'Parceiro', 'Robô 3'].map((name, seat) => ({
    name,
    ...(seat > 0 && { bot: { level: 1, engine: 2 } }),
  }));
  const page = await resume({ rules: PRESETS.brasil, players, deals: [POOR] });
  await press(page, 'Keep it');
  await page.locator('.hand .legal').first().waitFor();
  await page.reload();
  await page.locator('.hand .legal').first().waitFor();
  expect(await page.getByText('Keep it').count()).toBe(0);
  await playCards(page, 1);
  await press(page, 'Last trick');
  expect(await page.locator('dialog .trick li').allTextContents()).toEqual([
    'You',
    'Bento',
    'Amélia',
    'Tonico',
  ]);
});

test('a finished deal cannot be undone, and its challenge promises the same bots only if they are', async () => {
  const page = await resume({
    rules: { ...PRESETS.portugal, target: 20 },
    players: seatBots('Ana', 1),
    deals: [POOR],
  });
  await playCards(page);
  expect(await page.getByRole('button', { name: 'Undo' }).getAttribute('aria-disabled')).toBe('true');
  await go(page, 'partidas');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  const record = JSON.parse(readFileSync(await download.path(), 'utf8'));

  async function challengeFrom(imported) {
    const other = await resume(JSON.stringify(imported));
    await press(other, 'Challenge a friend');
    const link = await other.getByLabel('Link to this deal').inputValue();
    return [
      parseChallenge(link.split('desafio/')[1]).value.engine,
      await other.getByText('and the same bots').count(),
    ];
  }
  expect(await challengeFrom(record)).toEqual([ENGINE_VERSION, 1]);
  const byPeople = JSON.parse(formatRecord({ rules: record.rules, deals: [playedOut(POOR)] }));
  expect(await challengeFrom(byPeople)).toEqual([0, 0]);
});

function playedOut(start) {
  let deal = start;
  while (deal.play.length < 40) deal = playCard(deal, choicesOf(viewOf(deal))[0]);
  return deal;
}

test('a hard deal’s review gives its verdicts before its exact values', async () => {
  const hands = handsOf('AK43.KJ43.7J./7JQ652.6..A64/.A7Q5.K54.7J3/.2.AQ632.KQ52');
  const page = await app.visit('partidas');
  await importMatch(page, {
    rules: PRESETS.portugal,
    deals: [playedOut({ dealer: 0, trump: '7D', hands, play: [] })],
  });
  await press(page, 'Deal 1');
  await page.locator('.review:has(figcaption:text("of 40 cards")) .step .verdict').waitFor();
  await see(page, 'Solving with open hands');
  expect(await page.locator('.findings.mistake').textContent()).toMatch(/Try again|No mistakes/);
});
