import { expect, test } from 'vitest';
import { parseHands } from '../../src/games/sueca/formats/notation.ts';
import { chooseCard, formatRecord, newMatch } from '../../src/games/sueca/index.ts';
import { playCard } from '../../src/games/sueca/rules/deal.ts';
import { viewOf } from '../../src/games/sueca/rules/view.ts';
import { expectSound, press, see, seePassing, useApp } from '../support/browser.ts';
import { scratchFile, tento } from '../support/command.ts';
import { reviewed } from '../support/plays.ts';

const app = useApp();

/** Seat 0 plays last to the first trick, and throws an ace on it though it has been trumped. */
function recordOfBlunder() {
  const hands = parseHands('A2.7K4.76.J54/7KJ3.Q5.AK.A7/Q654.J6.JQ.KQ/.A32.5432.632').value;
  let deal = { dealer: 0, trump: '7H', hands, play: ['3S', '4S', '2H', 'AS'] };
  while (deal.play.length < 40) deal = playCard(deal, chooseCard(viewOf(deal), 3));
  const players = ['Ana', 'Rui', 'Bia', 'Zé'].map((name) => ({ name }));
  return scratchFile(formatRecord({ ...newMatch(), players, deals: [deal] }));
}

async function openReview(record, options?) {
  const page = await app.visit('partidas', options);
  await page.locator('input[type=file]').setInputFiles(record);
  await page.locator('a[href^="#/rever/"]').first().click();
  await page.locator('.review-steps .button[aria-disabled=false]').click();
  await page.locator('.explanation').waitFor();
  return page;
}

/** As the terminal would write it. */
const textOf = (locator) =>
  locator.evaluateAll((passages) =>
    passages.map((passage) => passage.textContent.replaceAll('\ufe0e', '').trim()).join(' '),
  );

test('a mistake is explained as in the terminal, on one screen with its cards, and has both lines', async () => {
  const record = recordOfBlunder();
  const { json } = tento(['sueca', 'rever', record, '--json', '--lang', 'en']);
  const { text, theme, example } = json.find(({ index }) => index === 3);
  const page = await openReview(record);
  expect(text).toContain('Zé is winning with the 2♥: the A♠ hands the opponents 11 points.');
  expect(await textOf(page.locator('.explanation > p'))).toBe(text);
  expect(await page.getByRole('link', { name: /^Lesson/ }).getAttribute('href')).toBe(`#/curso/${theme}`);
  const [table, reason, steps] = await Promise.all(
    ['.open-hands', '.explanation > p:last-of-type', '.review-steps'].map((part) =>
      page.locator(part).boundingBox(),
    ),
  );
  expect([table.y >= 0, reason.y + reason.height <= steps.y]).toEqual([true, true]);
  await expectSound(page);

  await press(page, 'See both lines');
  const written = (cards) =>
    cards.map((card) => card[0] + { S: '♠', H: '♥', D: '♦', C: '♣' }[card[1]]).join(' ');
  for (let trick = 0; trick < 10; trick++) {
    await see(page, `Trick ${trick + 1}`);
    for (const [kind, line] of Object.entries({ bad: example.played, good: example.better }))
      await expect
        .poll(() => textOf(page.locator(`.told-line.${kind} .down .card-tag`)))
        .toBe(written(line.slice(4 * trick, 4 * trick + 4)));
    if (trick === 0) await expectSound(page);
    await page.getByRole('button', { name: 'Next trick' }).press('Enter');
  }
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await see(page, 'hands the opponents');
});

test('the table is read at any card, and the place outlives a lesson and a reload', async () => {
  const page = await openReview(recordOfBlunder());
  await page.getByLabel('Reading the table').check();
  const sevenOfSpades = page.getByRole('row', { name: /^7 of spades/ }).getByRole('cell');
  await sevenOfSpades.getByText('%').first().waitFor();
  const [rui, bia, ze] = (await sevenOfSpades.allTextContents()).map((cell) => Number.parseInt(cell, 10));
  expect([rui + bia, ze]).toEqual([100, 0]);
  await expectSound(page);
  await page.getByLabel('All the unseen cards').check();
  expect(await page.locator('.reading tbody tr').count()).toBe(27);

  await page.getByRole('link', { name: /^Lesson/ }).click();
  await page.locator('.review').waitFor({ state: 'detached' });
  await page.goBack();
  await page.locator('.review').waitFor();
  expect(await page.locator('.explanation').count()).toBe(1);
  await reviewed(page);
  await page.reload();
  await see(page, 'hands the opponents');
  await press(page, 'Next card');
  await expect.poll(() => page.locator('.reading .cards small').first().textContent()).toBe('Zé');
});

test('the guide says why a trick was won when the newcomer wins it too', async () => {
  const page = await app.visit('partidas', { inRealTime: true });
  const hands = parseHands('A2.7K4.76.J54/7KJ3.Q5.AK.A7/Q654.J6.JQ.KQ/.A32.5432.632').value;
  const deal = { dealer: 0, trump: '7H', hands, play: ['5H', '6H', '2H'] };
  await page
    .locator('input[type=file]')
    .setInputFiles(scratchFile(formatRecord({ ...newMatch(), deals: [deal] })));
  await page.locator('a[href^="#/sueca/"]').first().click();
  await seePassing(page, 'The highest trump takes the trick', () =>
    page.locator('.hand [data-card="7H"]').press('Enter'),
  );
  await page.locator('.hand .hinted').waitFor();
  expect(await page.locator('.hand .legal').count()).toBe(9);
});

test('a hint gives its reason at one tap', async () => {
  const page = await app.visit('partidas', { locale: 'pt-PT' });
  const hands = parseHands('A2.7K4.76.J54/7KJ3.Q5.AK.A7/Q654.J6.JQ.KQ/.A32.5432.632').value;
  const deal = { dealer: 0, trump: '7H', hands, play: ['3S', '4S', '2H'] };
  await page
    .locator('input[type=file]')
    .setInputFiles(scratchFile(formatRecord({ ...newMatch(), deals: [deal] })));
  await page.locator('a[href^="#/sueca/"]').first().click();
  await page.locator('.hand .legal').first().waitFor();
  await press(page, 'Porquê?');
  await page.locator('.explanation').waitFor();
  expect(await textOf(page.locator('.explanation > p'))).toMatch(
    /^O melhor é jogar baixo, com o 2♠.* Porque não o A♠\? Tonico está a ganhar com o 2♥: o A♠ dá 11 pontos aos adversários\./,
  );
  await expectSound(page);
  await press(page, 'Ver as duas jogadas');
  await see(page, 'Acaba com');
  await page.keyboard.press('Escape');
  await page.locator('.both-lines').waitFor({ state: 'detached' });
  expect(await page.locator('.explanation').isVisible()).toBe(true);
});
