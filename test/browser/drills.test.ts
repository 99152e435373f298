import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { serveApp } from '../support/app.ts';
import { expectSound, go, press, see, storageOf, useApp } from '../support/browser.ts';
import { addUp, answer, DRILLS, flashed, seedPage, watchFlashes } from '../support/drills.ts';

const app = useApp();
const [LINK, SUMS] = Object.entries(
  JSON.parse(readFileSync('test/fixtures/exercise-links-v1.json', 'utf8')),
)[3];

async function sittingsOf(page) {
  const stored = (await storageOf(page))['tento:progress'];
  return stored === undefined ? [] : JSON.parse(stored).data.profiles[0].sittings;
}

test.each(Object.entries(DRILLS))(
  '%s is done to the end, is sound throughout, and is charted',
  async (name, train) => {
    const page = await app.visit('treino', { before: seedPage });
    await train(page, expectSound);
    await expectSound(page);
    await go(page, 'treino/progresso');
    await page.reload();
    await page.locator('.chart').waitFor();
    expect(await page.locator('.chart circle').count()).toBe(name === 'puzzles' ? 2 : 1);
  },
);

test('the drills work with the server stopped', async () => {
  const server = await serveApp();
  onTestFinished(server.stop);
  const page = await app.visit('', { url: server.url, serviceWorkers: 'allow', before: seedPage });
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await server.stop();
  await page.reload();
  for (const train of [DRILLS.deck, DRILLS.puzzles]) await train(page, async () => {});
  expect(await sittingsOf(page)).toMatchObject([
    { drill: 'deck' },
    { drill: 'puzzle', detail: '1', answers: 4, right: 3 },
    { drill: 'puzzle', detail: '2', answers: 1, right: 1 },
  ]);
});

async function chooseGrade(page, index) {
  await page.getByLabel('The 40 grades').check();
  await page.getByLabel('Grade', { exact: true }).fill(String(index));
  await press(page, 'Start');
}

test('six right fails a grade, and seven passes it and opens the next', async () => {
  const page = await app.visit('treino/flash', { before: seedPage });
  await chooseGrade(page, 10);
  await watchFlashes(page);
  await addUp(page, 10, 4);
  await see(page, /10\skyu takes 7 right/);
  await press(page, 'Again');
  await addUp(page, 10, 3);
  await expectSound(page);
  await page.getByRole('button', { name: 'Next grade' }).click();
  await see(page, /3 numbers of 2 digits · 2\ss each/);
  await press(page, 'Stop');
  await see(page, /Best grade passed: 10\skyu/);
  expect(await sittingsOf(page)).toMatchObject([6, 7].map((right) => ({ detail: '10-kyu', right })));
  await expectSound(page);

  await press(page, 'Start');
  await press(page, 'Show');
  await page.locator('.keypad').waitFor();
  await answer(page, sum(await flashed(page)));
  await go(page, 'treino/progresso');
  await page.locator('.chart').waitFor();
  await see(page, /Best grade passed: 10\skyu/);
  expect((await page.locator('tbody tr').allTextContents()).join()).toMatch(
    /9-kyu not finished\(1\/1\).*10-kyu passed70%.*10-kyu failed60%/,
  );
  expect(await page.locator('.chart circle').count()).toBe(2);
  await expectSound(page);
});

test('above three a second it warns first, and keeps the flashing small, on a projector too', async () => {
  const page = await app.visit('treino/flash', { viewport: { width: 1920, height: 1080 } });
  await chooseGrade(page, 29);
  await see(page, 'photosensitive');
  expect(await page.getByRole('button', { name: 'Show' }).count()).toBe(0);
  await expectSound(page);
  await press(page, 'Stop');
  await press(page, 'For a class');
  await press(page, 'Projector');
  await see(page, 'photosensitive');
  await page.keyboard.press('ArrowRight');
  await press(page, 'I understand, go on');
  const measured = page.waitForFunction(() => {
    const { width, height } = document.querySelector('.flashed span')?.getBoundingClientRect() ?? {};
    return width * height;
  });
  await press(page, 'Show');
  expect(await (await measured).jsonValue()).toBeLessThan(21_824);
});

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test.each([
  ['a flash', 'flash', async () => {}],
  [
    'a deck',
    'cartas',
    (page) => page.getByLabel('Drill', { exact: true }).selectOption({ label: 'Count down a deck' }),
  ],
  ['a deal', 'memoria', async () => {}],
])('hiding the tab voids %s, which is not recorded', async (_, route, choose) => {
  const page = await app.visit(`treino/${route}`);
  await choose(page);
  await press(page, 'Start');
  await press(page, 'Show');
  await setHidden(page, true);
  await setHidden(page, false);
  await see(page, 'that did not count');
  await see(page, 'Round 1 of');
  expect(await sittingsOf(page)).toEqual([]);
});

/** Runs in the page: a voice that says each thing until the test lets it finish. */
function lendVoice() {
  globalThis.said = [];
  globalThis.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) {
      super();
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: true }];
  // As on iOS: nothing is said, and no event comes, until `speak` has been called inside a tap.
  let isAllowed = false;
  speechSynthesis.speak = (utterance) => {
    isAllowed ||= globalThis.event?.type === 'click';
    if (isAllowed && utterance.text !== '') globalThis.said.push(utterance);
  };
}

test('five spoken numbers are all heard, and the question waits for the last', async () => {
  const page = await app.visit('treino/flash', { before: lendVoice, inRealTime: true });
  await page.getByText('More settings').click();
  await page.getByLabel('Only spoken').check();
  await press(page, 'Start');
  await watchFlashes(page);
  await press(page, 'Show');
  for (let count = 1; count <= 5; count++) {
    await page.waitForFunction((least) => globalThis.said.length >= least, count);
    for (let frame = 0; frame < 10; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
    expect([
      await page.evaluate(() => globalThis.said.length),
      await page.locator('.keypad').count(),
    ]).toEqual([count, 0]);
    await page.evaluate(() => globalThis.said.at(-1).dispatchEvent(new Event('end')));
  }
  await answer(page, sum(await page.evaluate(() => globalThis.said.map(({ text }) => Number(text)))));
  await see(page, 'Right!');
  expect(await flashed(page)).toEqual([]);
});

test('a voice that never begins has not been heard, and the whole sum shows instead', async () => {
  const page = await app.visit('treino/flash', { before: lendVoice });
  await page.getByText('More settings').click();
  await page.getByLabel('Only spoken').check();
  await press(page, 'Start');
  await watchFlashes(page);
  await press(page, 'Show');
  await page.locator('.keypad').waitFor();
  const numbers = await flashed(page);
  expect(numbers).toHaveLength(5);
  await answer(page, sum(numbers));
  await see(page, 'Right!');
});

test('the pupils’ link, the projector and the sheet give the same sums', async () => {
  const teacher = await app.visit(`treino/turma/${LINK}`);
  const link = await teacher.getByRole('textbox').inputValue();
  await expectSound(teacher);

  const pupil = await app.visit(link.split('#/')[1], { locale: 'en-US' });
  await see(pupil, 'Exercise 41203');
  await watchFlashes(pupil);
  expect(await addUp(pupil, 3)).toEqual(SUMS);

  await press(teacher, 'Projector');
  await teacher.waitForFunction(() => document.fullscreenElement !== null);
  await watchFlashes(teacher);
  for (const numbers of SUMS) {
    await press(teacher, 'Show');
    await see(teacher, 'What is the sum?');
    await teacher.keyboard.press('PageDown');
    expect([await flashed(teacher), await teacher.locator('.solution').textContent()]).toEqual([
      numbers,
      String(sum(numbers)),
    ]);
    await expectSound(teacher);
    await teacher.keyboard.press('ArrowRight');
  }
  const key = SUMS.map((numbers) => String(sum(numbers)));
  await see(teacher, 'Answer key');
  expect(await teacher.locator('.answer-key b').allTextContents()).toEqual(key);

  await press(teacher, 'Back to the exercise');
  await press(teacher, 'Sheet and answer key');
  await see(teacher, 'Print');
  expect((await teacher.locator('.sums span').allTextContents()).join().replaceAll('−', '-')).toBe(
    SUMS.join(),
  );
  expect(await teacher.locator('.answer-key b').allTextContents()).toEqual(key);
  await expectSound(teacher);
  expect((await teacher.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test.each([
  [LINK.slice(0, -2), 'cut short or mistyped'],
  [`2${LINK.slice(1)}`, 'newer Tento'],
])('the link %s is refused', async (link, cause) => {
  const page = await app.visit(`treino/exercicio/${link}`);
  expect(await page.getByRole('alert').textContent()).toContain(cause);
});

test('a child races the computer on the short track, within a handicap', async () => {
  const page = await app.visit('soma', { before: seedPage });
  await page.getByLabel('Short').check();
  await page.getByLabel('The computer plays').check();
  await page.getByText('Handicap').first().click();
  await page.getByLabel('1–3').first().check();
  await page.getByRole('group', { name: 'Most numbers' }).first().getByLabel('3', { exact: true }).check();
  await expectSound(page);
  await press(page, 'Start the race');
  await watchFlashes(page);
  const isOver = async () => (await page.getByText('wins the race').count()) > 0;
  while (!(await isOver())) {
    await press(page, 'Show the numbers');
    await page.locator('.keypad').waitFor();
    const numbers = await flashed(page);
    expect(numbers.join('')).toMatch(/^[1-3]{2,3}$/);
    await answer(page, sum(numbers));
    if (await isOver()) break;
    await press(page, 'Let the computer play');
    await see(page, 'Bot 2 says');
  }
  await expectSound(page);
});

test('a stored race of four, with handicaps and a computer, opens where it was left', async () => {
  const page = await app.visit();
  const stored = readFileSync('test/fixtures/race-storage-v1.json', 'utf8');
  await page.evaluate((text) => localStorage.setItem('tento:race', text), stored);
  await go(page, 'soma');
  await see(page, 'Rui’s turn');
  expect(await page.locator('.board').getAttribute('aria-label')).toContain(
    'Inês: square 11; Rui: square 1; Bot 3: square 0; Player 4: square 1',
  );
  await expectSound(page);
});
