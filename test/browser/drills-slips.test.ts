// Reloads, Back, Stop, second tabs and phones that want a tap first.
import { expect, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { formatExercise, sumsOf } from '../../src/training/drills/exercise.ts';
import { DEFAULT_FLASH } from '../../src/training/drills/flash.ts';
import { expectSound, go, press, see, useApp } from '../support/browser.ts';
import { answer, flashed, profilesOf, watchFlashes } from '../support/drills.ts';

const app = useApp();
const EXERCISE = { settings: { ...DEFAULT_FLASH, count: 2, interval: 400 }, rounds: 2, seed: 7 };
const [LINK, SUMS] = [formatExercise(EXERCISE), sumsOf(EXERCISE).map(sum)];

test('an exam goes on after a reload at any step, and after Stop or Back is undone', async () => {
  const page = await app.visit('treino/flash');
  await page.getByLabel('The 40 grades').check();
  await press(page, 'Start');
  await press(page, 'Show');
  await page.reload();
  await see(page, 'that did not count');
  await watchFlashes(page);
  await press(page, 'Show');
  await page.locator('.keypad').waitFor();
  const total = sum(await flashed(page));
  await page.reload();
  await press(page, 'Stop');
  await press(page, 'Undo');
  await answer(page, total + 1);
  await page.reload();
  await see(page, `It was ${total}, not ${total + 1}`);
  await page.goBack();
  await see(page, 'The 40 grades');
  await expectSound(page);
  await press(page, 'Undo');
  await see(page, 'Round 2 of 10');
  expect(await profilesOf(page)).toMatchObject([{ sittings: [{ detail: '20-kyu', answers: 1, right: 0 }] }]);
});

test('a deck takes fast taps, keeps its card through a reload, and survives taps past its end', async () => {
  const page = await app.visit('treino/cartas');
  await page.getByLabel('Drill', { exact: true }).selectOption({ label: 'Count down a deck' });
  await press(page, 'Start');
  await press(page, 'Show');
  async function tap(control, count) {
    await control.hover();
    const { x, y, width, height } = await control.boundingBox();
    for (let taps = 0; taps < count; taps++) await page.mouse.click(x + width / 2, y + height / 2);
  }
  const zero = page.locator('.tag-keys').getByRole('button', { name: '0' });
  await tap(zero, 20);
  const card = await page.locator('.dealt img').getAttribute('alt');
  await page.reload();
  await see(page, /21\D+51/);
  expect(await page.locator('.dealt img').getAttribute('alt')).toBe(card);
  await tap(page.locator('button.dealing'), 15);
  await tap(zero, 16 + 2);
  await see(page, 'What is the running count?');
});

test('an ending and its verdict are the same after a reload, and it counts once', async () => {
  const page = await app.visit('treino/finais');
  async function hand() {
    await page.locator('.hand .legal').first().waitFor();
    return page.locator('.hand [data-card]').evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
  }
  const cards = await hand();
  await page.reload();
  expect(await hand()).toEqual(cards);
  await page.locator('.hand .legal').last().click();
  const verdict = await page.getByText('ends with').textContent();
  await page.reload();
  expect(await page.getByText('ends with').textContent()).toBe(verdict);
  expect(await profilesOf(page)).toMatchObject([{ sittings: [{ answers: 1 }] }]);
});

test('a pupil picks a profile, keeps it whatever another tab does, and resumes', async () => {
  const page = await app.visit(`treino/exercicio/${LINK}`);
  await press(page, 'New profile');
  await page.getByRole('textbox').fill('Ana');
  await press(page, 'Save');
  await press(page, 'Show');
  await answer(page, SUMS[0]);
  await expectSound(page);

  const other = await page.context().newPage();
  await other.goto(`${app.url}#/treino/progresso`);
  await see(other, 'Progress · Ana');
  await other.getByLabel('Who is training').selectOption({ label: 'Me' });
  await other.close();
  await page.reload();
  await press(page, 'Next');
  await answer(page, SUMS[1]);
  await press(page, 'See the score');
  await see(page, '2 right out of 2');
  expect(await profilesOf(page)).toMatchObject([{ sittings: [] }, { name: 'Ana', sittings: [{ right: 2 }] }]);
  await page.getByLabel('Who is training').selectOption({ label: 'Me' });
  await see(page, 'Round 1 of 2');
});

/** Runs in the page: as in WebKit, the first lock needs a tap. */
function lockAfterTap() {
  addEventListener('click', () => (globalThis.isTapped = true), { capture: true });
  async function request() {
    if (!globalThis.isTapped) throw new DOMException('', 'NotAllowedError');
    return { release() {} };
  }
  Object.defineProperty(navigator, 'wakeLock', { value: { request } });
}

test('the projector asks for a tap to stay awake, holds an answer under a double tap, and resumes', async () => {
  const page = await app.visit(`treino/projetor/${LINK}`, { before: lockAfterTap });
  await page.getByText('The screen may switch off').click();
  await page.getByText('The screen may switch off').waitFor({ state: 'detached' });
  await press(page, 'Show');
  await page.getByRole('button', { name: 'Show the answer' }).dblclick();
  await page.reload();
  expect(await page.locator('.solution').textContent()).toBe(String(SUMS[0]));
  await press(page, 'Next');
  await page.reload();
  await see(page, 'Round 2 of 2');
});

test('other sums can be taken back, and the longest sums print whole on the first page', async () => {
  const link = formatExercise({ settings: { ...DEFAULT_FLASH, count: 50 }, rounds: 5, seed: 7 });
  const page = await app.visit(`treino/turma/${link}`);
  await press(page, 'Draw other sums');
  await press(page, 'Undo');
  await page.reload();
  await see(page, /^Exercise 7$/);
  await go(page, `treino/folha/${link}`);
  await see(page, 'Print');
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});

/** Runs in the page: as on an iPhone, the audio starts only inside a tap, and there is an audio session. */
function audioAfterTap() {
  navigator.audioSession = { type: 'auto' };
  globalThis.AudioContext = class extends AudioContext {
    #isAllowed = false;
    get state() {
      return this.#isAllowed ? 'running' : 'suspended';
    }
    async resume() {
      this.#isAllowed ||= globalThis.event?.type === 'click';
      this.dispatchEvent(new Event('statechange'));
    }
  };
  delete Navigator.prototype.wakeLock;
}

test('after a reload the poker clock asks for its alarm, and without a wake lock it says so', async () => {
  const page = await app.visit('noite', { before: audioAfterTap });
  await press(page, 'Start a new one');
  for (const line of ['Ana 20', 'Rui 20', 'Bia 20']) {
    await page.getByLabel('Name, amount').fill(line);
    await press(page, 'Add');
  }
  await press(page, 'Draw the seats');
  await press(page, 'Start the clock');
  await page.reload();
  await see(page, 'cannot keep the screen on');
  await press(page, 'Turn on the alarm');
  await page.getByText('Turn on the alarm').waitFor({ state: 'detached' });
  await page.waitForFunction(() => navigator.audioSession.type === 'playback');
  await press(page, 'Pause');
  await expect.poll(() => page.evaluate(() => navigator.audioSession.type)).toBe('auto');
});
