// Each drill done through its screen, from what it shows. `check` is called wherever there is something new to see.
import { expect } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { solveCards } from '../../src/games/sueca/index.ts';
import { go, press, see, storageOf } from './browser.ts';
import { hurryFrames, watchStage } from './plays.ts';
import { minimax } from './sueca.ts';

/** Runs in the page: its secure source gives the same draws on every run. */
export function seedPage() {
  let state = 2_463_534_242;
  crypto.getRandomValues = (words) => {
    for (const shift of [13, -17, 5]) state ^= shift > 0 ? state << shift : state >>> -shift;
    return words.fill(state);
  };
}

export async function profilesOf(page) {
  return JSON.parse((await storageOf(page))['tento:progress']).data.profiles;
}

export async function answer(page, number) {
  await page.locator('.keypad input').fill(String(number));
  await press(page, 'Check');
}

export async function watchFlashes(page) {
  await page.evaluate(watchStage);
  await page.evaluate(hurryFrames);
}

/** The numbers flashed since the last call. */
export async function flashed(page) {
  const shown = await page.evaluate(() => globalThis.flashed.splice(0));
  return shown.filter(Boolean).map((text) => Number(text.replace('−', '-')));
}

/** Answers every sum, rightly but for the first `misses`, and returns their numbers. */
export async function addUp(page, rounds, misses = 0, check = async () => {}) {
  const sums = [];
  for (let round = 0; round < rounds; round++) {
    await press(page, round === 0 ? 'Show' : 'Next');
    await page.locator('.keypad').waitFor();
    const numbers = await flashed(page);
    sums.push(numbers);
    await answer(page, sum(numbers) + Number(round < misses));
    if (round >= misses) continue;
    const totals = numbers.map((_, index) => String(sum(numbers.slice(0, index + 1))));
    expect(await page.locator('.trail b').allTextContents()).toEqual(totals);
    if (round === 0) await check(page);
  }
  await press(page, 'See the score');
  await see(page, `${rounds - misses} right out of ${rounds}`);
  return sums;
}

async function flash(page, check) {
  await go(page, 'treino/flash');
  await page.getByLabel('2', { exact: true }).check();
  await page.getByText('More settings').click();
  await page.getByLabel('Maximum total').fill('49');
  await see(page, 'Even the smallest numbers reach 50');
  expect(await page.getByRole('button', { name: 'Start' }).isDisabled()).toBe(true);
  await page.getByLabel('Maximum total').fill('many');
  await page.locator('.actions').getByText('Maximum total: use a whole number').waitFor();
  await page.getByLabel('Maximum total').fill('49');
  await check(page);
  await page.getByLabel('Subtraction').check();
  await press(page, 'Start');
  await watchFlashes(page);
  for (const numbers of await addUp(page, 10, 1, check)) {
    expect(numbers.join(' ')).toMatch(/^(-?[1-4]\d ?){5}$/);
    expect(Math.min(...numbers)).toBeLessThan(0);
  }
  await see(page, /Your pace is now 0\.82\ss/);
}

/** Runs in the page: notes the name of every card that appears. */
function watchCards() {
  globalThis.dealt = [];
  const seen = (globalThis.seenCards ??= new WeakSet());
  new MutationObserver(() => {
    for (const card of document.querySelectorAll('.dealt img, .watched img')) {
      if (!seen.has(card)) globalThis.dealt.push({ name: card.alt, by: card.previousSibling?.textContent });
      seen.add(card);
    }
  }).observe(document.body, { subtree: true, childList: true });
}

async function startDealing(page) {
  await press(page, 'Start');
  await page.evaluate(watchCards);
  await page.evaluate(hurryFrames);
}

async function dealt(page) {
  await page.locator('.keypad').waitFor();
  return page.evaluate(() => globalThis.dealt.splice(0));
}

const hiLo = ({ name }) => Number(/^[2-6] /.test(name)) - Number(!/^\d /.test(name));
const halves = ({ name }) =>
  ({ 2: 0.5, 3: 1, 4: 1, 5: 1.5, 6: 1, 7: 0.5, 8: 0, 9: -0.5 })[name.split(' ')[0]] ?? -1;

async function chooseCounting(page, mode, system) {
  await go(page, 'treino/cartas');
  await page.getByLabel('Drill', { exact: true }).selectOption({ label: mode });
  await page.getByLabel('System').selectOption({ label: system });
}

/** One deck, so that the cut card comes out. The first card that counts is left out of the first answer. */
function counting(mode, system, tag, size) {
  return async (page, check) => {
    await chooseCounting(page, mode, system);
    await page.getByLabel('1', { exact: true }).check();
    await check(page);
    await startDealing(page);
    for (let round = 0, running = 0, seen = 0; round < 10; round++) {
      if (seen >= 39) [running, seen] = [0, 0];
      await see(page, seen === 0 ? 'A new shoe' : 'The count so far');
      await press(page, round === 0 ? 'Show' : 'Next');
      const cards = await dealt(page);
      expect(cards).toHaveLength(size);
      [running, seen] = [running + sum(cards.map(tag)), seen + size];
      const missed = round === 0 ? cards.find((card) => tag(card) !== 0) : undefined;
      if (missed) await check(page);
      await answer(page, running - (missed ? tag(missed) : 0));
      if (!missed) continue;
      await see(page, 'as 0 instead of');
      await page.locator('mark').getByLabel(missed.name).waitFor();
      await check(page);
    }
    await press(page, 'See the score');
    await see(page, '9 right out of 10');
  };
}

async function deck(page, check) {
  await chooseCounting(page, 'Count down a deck', 'Hi-Lo');
  await page.getByLabel('2', { exact: true }).check();
  await startDealing(page);
  await press(page, 'Show');
  await page.locator('button.dealing:focus').waitFor();
  await check(page);
  for (let card = 0; card < 48; card++) await page.keyboard.press('Space');
  // The last but one is called wrongly, and the last rightly.
  const shown = async () => ({ name: await page.locator('.dealt img').getAttribute('alt') });
  const astray = await shown();
  const error = hiLo(astray) === 0 ? 1 : -hiLo(astray);
  await press(page, hiLo(astray) === 0 ? '+1' : '0');
  await press(page, ['-1', '0', '+1'][hiLo(await shown()) + 1]);
  const cards = await dealt(page);
  expect(new Set(cards.map(({ name }) => name)).size).toBe(50);
  await answer(page, sum(cards.map(hiLo)) + error);
  await see(page, `went astray at card 49, ${astray.name}`);
  await see(page, 'That took');
  expect([await page.locator('.stage p .card-tag').count(), await page.locator('mark').count()]).toEqual([
    2, 1,
  ]);
}

async function trueCount(page, check) {
  await chooseCounting(page, 'True count', 'KO');
  await see(page, 'KO has no true count');
  await page.getByLabel('System').selectOption({ label: 'Zen' });
  await page.getByLabel('6', { exact: true }).check();
  await press(page, 'Start');
  for (let round = 0; round < 10; round++) {
    await press(page, round === 0 ? 'Show' : 'Next');
    // By eye: the stack against the marks of the first deck and the last.
    const [stack, marks] = await Promise.all(
      ['rect', '.notches'].map((part) =>
        page.locator(`.tray ${part}`).evaluate((shape) => shape.getBBox().height),
      ),
    );
    const left = 6 - Math.round((2 * 5 * stack) / marks) / 2;
    const [running] = /[-+]\d+/.exec(await page.locator('.tray b').textContent());
    if (round === 0) await check(page);
    await answer(page, Math.floor(running / left));
  }
  await check(page);
  await press(page, 'See the score');
  await see(page, '10 right out of 10');
}

/** "Queen of hearts" is QH. */
const codeOf = (name) => name[0] + name.split(' ').at(-1)[0].toUpperCase();
const COMPASS = ['South', 'East', 'North', 'West'];

async function suitIn(page, pattern) {
  return pattern.exec(await page.getByText(pattern).textContent())[1][0].toUpperCase();
}

async function memory(page, check) {
  await go(page, 'treino/memoria');
  await page.getByLabel('Tricks to watch', { exact: true }).fill('5');
  await check(page);
  await startDealing(page);
  for (let round = 0; round < 3; round++) {
    const trump = await suitIn(page, /Trumps are (\w+)/);
    await press(page, round === 0 ? 'Show' : 'Next');
    const plays = (await dealt(page)).map(({ name, by }) => ({ card: codeOf(name), by }));
    expect(plays).toHaveLength(24);
    const tricks = [0, 4, 8, 12, 16, 20].map((start) => plays.slice(start, start + 4));
    const pot = (trick) =>
      minimax(
        [[]],
        trump,
        COMPASS.indexOf(trick[0].by),
        trick.map(({ card }) => card),
      );
    await answer(page, sum(tricks.map(pot)) + Number(round === 0));
    await answer(page, 10 - plays.filter(({ card }) => card[1] === trump).length);
    const suit = await suitIn(page, /they have no (\w+)/);
    for (const { card, by } of tricks.filter(([lead]) => lead.card[1] === suit).flat())
      if (card[1] !== suit) await page.getByRole('switch', { name: by }).check();
    if (round === 0) await check(page);
    await press(page, 'Check');
    if (round === 0) await check(page);
  }
  await press(page, 'See the score');
  await see(page, '8 right out of 9');
}

/** The ending on the table, with the player as seat 0 and play going anticlockwise. */
async function readEnding(page) {
  await page.locator('.hand .legal').first().waitFor();
  const cardsIn = async (selector) =>
    (
      await page.locator(selector).evaluateAll((cards) => cards.map((card) => card.alt ?? card.ariaLabel))
    ).map(codeOf);
  const sides = COMPASS.map((side) => side.toLowerCase());
  const hands = await Promise.all(sides.map((side) => cardsIn(`.open-hand.${side} :is(img, .card-tag)`)));
  const cards = await cardsIn('.down .card-tag');
  return {
    hands,
    trump: await suitIn(page, /Trumps are (\w+)/),
    trick: { leader: (4 - cards.length) % 4, cards },
  };
}

async function puzzles(page, check) {
  await go(page, 'treino/finais');
  for (const [number, isRight] of [false, true, true, true, true].entries()) {
    const position = await readEnding(page);
    expect(position.hands[0]).toHaveLength(number < 4 ? 2 : 3);
    const [[best], [second]] = [...solveCards(position)].toSorted((a, b) => b[1] - a[1]);
    if (number === 4) await check(page);
    await page.locator(`[data-card="${isRight ? best : second}"]`).click();
    await see(page, isRight ? 'Right!' : 'Not that one');
    if (!isRight) await check(page);
    await press(page, 'Next');
    await page.getByText('ends with').waitFor({ state: 'detached' });
  }
  await see(page, 'Level 2');
}

export const DRILLS = {
  flash,
  cards: counting('Single cards', 'Halves', halves, 8),
  pairs: counting('Pairs', 'Hi-Lo', hiLo, 16),
  table: counting('Table rounds', 'Hi-Lo', hiLo, 11),
  deck,
  trueCount,
  memory,
  puzzles,
};
