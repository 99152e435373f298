import { expect, test } from 'vitest';
import { times } from '../../src/core/lists.ts';
import { ENGINE_VERSION, formatRecord, newMatch } from '../../src/games/sueca/index.ts';
import { LESSON_TITLES } from '../../src/messages/course/titles.ts';
import { costOf } from '../../src/training/skill/cost.ts';
import { ownDealsIn } from '../../src/training/skill/own-deals.ts';
import { skillOf } from '../../src/training/skill/skill.ts';
import { expectSound, go, press, see, storageOf, useApp } from '../support/browser.ts';
import { randomDeal } from '../support/sueca.ts';

const app = useApp();
const matchOf = (deal) => ({ ...newMatch(), deals: [deal] });
const ownOf = (deal) => ownDealsIn(matchOf(deal), 0)[0];
const kept = (data) => JSON.stringify({ version: 1, data });

async function visitWith(route, deals, entries = {}) {
  const page = await app.visit();
  const saved = deals.map((deal, place) => [
    `tento:match:${100 + place}-played`,
    kept({ match: formatRecord(matchOf(deal)), started: place, botSeed: 'seed', direction: 'clockwise' }),
  ]);
  await page.evaluate((all) => Object.assign(localStorage, all), {
    ...Object.fromEntries(saved),
    ...entries,
  });
  await go(page, route);
  await page.reload();
  return page;
}

test('without a finished deal, the level invites a first one', async () => {
  const page = await visitWith('nivel', [randomDeal(1, 39)]);
  await see(page, 'Play a deal of Sueca to its end');
  expect(await page.getByRole('link', { name: 'Play Sueca' }).getAttribute('href')).toBe('#/nova-partida');
  await expectSound(page);
});

test('deals are reviewed in the background, and a habit is practised on them', async () => {
  const deals = [randomDeal(3), randomDeal(4)];
  const { lossPerDeal, themes } = skillOf(deals.map((deal) => costOf(ownOf(deal))));
  const page = await visitWith('treino', deals);
  const costsKept = async () => JSON.parse((await storageOf(page))['tento:deal-costs'] ?? '{}').data?.deals;
  await expect.poll(costsKept).toHaveLength(2);

  await page.getByRole('link', { name: 'Sueca level' }).click();
  await see(page, 'over 2 deals');
  expect(Number(await page.locator('.figure').textContent())).toBeCloseTo(lossPerDeal, 0);
  const titles = themes.slice(0, 3).map(({ theme }) => LESSON_TITLES.en[theme]);
  expect(await page.locator('.habits h3').allTextContents()).toEqual(titles);
  await expectSound(page);

  await press(page, `Practise from your own deals: ${titles[0]}`);
  await see(page, `${themes[0].mistakes} waiting`);
  await see(page, 'Games: us 0, them 0');
  await expectSound(page);
  const hand = () =>
    page.locator('.hand [data-card]').evaluateAll((cards) => cards.map((card) => card.dataset.card).join());
  const first = await hand();

  await page.goBack();
  await press(page, `Practise from your own deals: ${titles[1]}`);
  await see(page, `${themes[1].mistakes} waiting`);
  expect(await hand()).not.toBe(first);
});

test('what was judged before is not judged again, and gives the trend', async () => {
  const deals = times(10, (seed) => randomDeal(seed));
  const costs = deals.map((deal, place) => ({ key: ownOf(deal).key, loss: 20 - 2 * place, mistakes: [] }));
  const page = await visitWith('nivel', deals, {
    'tento:deal-costs': kept({ engine: ENGINE_VERSION, deals: costs }),
  });
  await see(page, 'Improving: from 16.0 points a deal to 6.0');
  expect(page.workers()).toEqual([]);
  await expectSound(page);
});
