// Each program played through its screen, as a person would. `check` is called wherever there is something new to see.
import { expect } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { decipher, findShift } from '../../src/games/trials/index.ts';
import { go, press, see, tapDisabled } from './browser.ts';

/** Plays the first legal card, `count` times or to the end of the deal. */
export async function playCards(page, count = Infinity) {
  for (let played = 0; played < count;) {
    const next = page.locator('.deal-end, .commentary button:last-child, .hand .legal').first();
    const { card, isEnd } = await next.evaluate((element) => ({
      card: element.dataset.card,
      isEnd: element.matches('.deal-end'),
    }));
    if (isEnd) return;
    await next.click();
    if (card === undefined) continue;
    await page.locator(`[data-card="${card}"]`).waitFor({ state: 'detached' });
    played++;
  }
}

export async function playMatch(page) {
  for (
    await playCards(page);
    (await page.getByRole('button', { name: 'Next deal' }).count()) > 0;
    await playCards(page)
  ) {
    await press(page, 'Next deal');
  }
  await see(page, 'have won the match');
}

export function reviewed(page) {
  return see(page, 'Our points with perfect play');
}

/** Runs in the page: notes everything that the stage shows, blanks included. */
export function watchStage() {
  globalThis.flashed = [];
  new MutationObserver(() => {
    const shown = document.querySelector('.flashed')?.textContent;
    if (shown !== undefined && shown !== globalThis.flashed.at(-1)) globalThis.flashed.push(shown);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

/** Runs in the page: the frames' clock runs twenty times faster, so a flash takes a frame or two a step. */
export function hurryFrames() {
  const request = (globalThis.unhurriedFrame ??= globalThis.requestAnimationFrame);
  globalThis.requestAnimationFrame = (work) => request((now) => work(now * 20));
}

async function race(page, check) {
  await go(page, 'soma');
  await page.getByLabel('Player 1', { exact: true }).fill('<b>Zé</b>');
  await page.getByText('Handicap').first().click();
  await page.getByLabel('0.4').first().check();
  await check(page);
  await press(page, 'Start the race');
  await page.evaluate(watchStage);
  await page.evaluate(hurryFrames);
  for (let turn = 0; (await page.getByText('wins the race').count()) === 0; turn++) {
    await press(page, 'Show the numbers');
    const answer = page.getByLabel('What is the sum?');
    await answer.waitFor();
    if (turn === 0) await check(page);
    const flashed = await page.evaluate(() => globalThis.flashed.splice(0));
    expect(flashed.filter((_, index) => index % 2 === 0).join('')).toBe('');
    // Only the first player adds up right, which keeps the race short.
    const total = sum(flashed.map(Number)) + (turn % 2);
    if (turn === 0) for (const digit of String(total)) await press(page, digit);
    else await answer.fill(String(total));
    await press(page, 'Check');
    await see(page, turn % 2 === 0 ? 'Right!' : 'Wrong:');
  }
  await see(page, '<b>Zé</b> wins the race!');
}

async function points(page) {
  await go(page, 'pontos');
  for (const rank of 'AAAA7KJ2') await page.locator(`[data-rank="${rank}"]`).click();
  await tapDisabled(page.locator('[data-rank="A"]'));
  await press(page, 'Undo');
  await see(page, '61 points, 7 cards');
  await see(page, 'Your pair wins 1 game.');
}

async function blackjack(page, check) {
  await go(page, 'vinte-e-um');
  await see(page, 'What is this round’s count?');
  await check(page);
  for (let round = 1; round <= 4; round++) {
    const names = await page.locator('.blackjack img').evaluateAll((cards) => cards.map((card) => card.alt));
    const count = sum(names.map((name) => Number(/^[2-6] /.test(name)) - Number(!/^\d /.test(name))));
    for (let step = 0; step < Math.abs(count); step++) await press(page, count > 0 ? 'One more' : 'One less');
    await press(page, 'Check');
    await see(page, `${round} right in ${round} round`);
    if (round < 4) await press(page, 'Next round');
  }
  await see(page, 'reshuffled');
}

async function trials(page, check) {
  await go(page, 'trials');
  const shown = () => page.locator('h2 .shown').textContent();
  const cipher = await shown();
  await page
    .getByLabel('Shift')
    .first()
    .fill(String(findShift(cipher)));
  await see(page, decipher(cipher, findShift(cipher)));
  await check(page);
  await page.getByLabel('Your answer').fill(await page.locator('output').first().textContent());
  await press(page, 'Check');
  await see(page, 'Write in binary');
  const decimal = Number(await shown());
  for (let worth = 1; worth < 256; worth *= 2) if (decimal & worth) await press(page, `Bit worth ${worth}`);
  await check(page);
  await press(page, 'Check');
  await see(page, 'Write in decimal');
  await page.getByLabel('Your answer').fill(String(Number.parseInt(await shown(), 2)));
  await press(page, 'Check');
  await see(page, 'Come in!');
}

async function chips(page) {
  await go(page, 'fichas');
  await see(page, '289: 10 chips');
  await page.getByLabel('Amount').fill('1.000');
  await see(page, 'is ambiguous');
  await page.getByLabel('Amount').fill('30');
  await page.getByLabel('Chip values').fill('1,10,25,100');
  await see(page, '30: 3 chips');
  expect(await page.locator('.chip-stack i').count()).toBe(3);
}

async function poker(page, check) {
  await go(page, 'poker');
  await page.getByLabel('Name').fill('<b>Zé</b>');
  await page.getByLabel('Age').fill('131');
  await press(page, 'Sit down');
  await see(page, 'is not an age');
  await check(page);
  await page.getByLabel('Age').fill('20');
  await press(page, 'Sit down');
  await see(page, '<b>Zé</b>, 20');
  await see(page, '1,500 chips');
}

async function despoir(page, check) {
  await go(page, 'despoir');
  await see(page, '45.01%');
  await press(page, 'Place the bet');
  await page.locator('.duel').waitFor();
  await check(page);
  while ((await page.locator('.duel').count()) > 0)
    await page.locator('.duel [aria-disabled=false]').first().click();
  const [, stars] = /ends with (\d)/.exec(await page.getByText('The game ends').textContent());
  await see(page, new RegExp(`Balance: \\+?${(-100_000 + (stars - 3) * 50_000).toLocaleString('en')}$`));
}

async function entryFee(page) {
  await go(page, 'taxa');
  for (const [name, amount, rate] of [
    ['<b>Zé</b>', '150', '5'],
    ['Ana', '100', '7%'],
  ]) {
    await page.getByLabel('Name').fill(name);
    await page.getByLabel('Amount').fill(amount);
    await page.getByLabel('Rate').fill(rate);
    await press(page, 'Add');
  }
  await see(page, '14.50');
  await see(page, '<b>Zé</b>');
}

async function nulos(page) {
  await go(page, 'nulos');
  await page.getByLabel('32', { exact: true }).check();
  await press(page, 'Bit 6');
  await page.getByLabel('Value 31').fill('-0.5');
  await see(page, String(2 ** 31 + 10));
}

export const PROGRAMS = { race, points, blackjack, trials, chips, poker, despoir, entryFee, nulos };
