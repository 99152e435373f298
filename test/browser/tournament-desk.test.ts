import { expect, test } from 'vitest';
import { times } from '../../src/core/lists.ts';
import { formatFile } from '../../src/core/versioned.ts';
import { TOURNAMENT_FILE } from '../../src/events/tournament/file.ts';
import { openLedger } from '../../src/events/tournament/ledger.ts';
import { expectSound, go, press, see, useApp } from '../support/browser.ts';
import {
  chooseFile,
  enter,
  expectOrder,
  fill,
  open,
  openPair,
  paste,
  setUp,
  tab,
  tablesOf,
  teams,
} from '../support/desk.ts';
import { downloaded } from '../support/stored.ts';
import { playOpenMatches, startTournament } from '../support/tournament.ts';

const app = useApp();
const FOUR = ['Zé e Rui', 'Ana e Bia', 'Tó e Nuno', 'Lia e Gil'];

async function started(pairs, format, preset) {
  const page = await app.visit('torneio/novo');
  await setUp(page, pairs, preset);
  await tab(page, format);
  await press(page, 'Start the tournament');
  await page.locator('.fixture').first().waitFor();
  return page;
}

async function imported(file, options) {
  const page = await app.visit('torneio', options);
  await chooseFile(page, 'Import a file', file);
  await page.locator('main li a').click();
  await page.locator('.fixture').first().waitFor();
  return page;
}

const fileOf = (tournament) => formatFile(TOURNAMENT_FILE, openLedger(tournament));

test('an odd result is questioned, and any change is undone and redone from the history, after a reload too', async () => {
  const page = await started(FOUR, 'Knockout');
  await open(page, 'historico');
  await fill(page, { 'Your name, for the history': 'Marta' });
  await open(page);
  await enter(page, { 'Zé e Rui': 44, 'Lia e Gil': 2 });
  await see(page, 'far more than a full match');
  await page.getByRole('textbox', { name: 'Zé e Rui' }).fill('1');
  await page.getByRole('textbox', { name: 'Lia e Gil' }).fill('');
  await press(page, 'Save');
  await see(page, 'short of a full match');
  await expectSound(page);
  await press(page, 'That is the result');
  await enter(page, { 'Ana e Bia': 4 });
  await see(page, 'A score was left blank');
  await page.getByRole('textbox', { name: 'Tó e Nuno' }).fill('3');
  await press(page, 'Save');
  await press(page, 'Draw the next round');
  await enter(page, { 'Ana e Bia': 4, 'Zé e Rui': 1 });
  await openPair(page, 'Ana e Bia');
  await press(page, 'Rename or change players');
  await fill(page, { 'Player 2': 'Eva' });
  await press(page, 'Save');

  await open(page, 'historico');
  await page.reload();
  await see(page, 'Ana e Bia is now Ana and Eva.');
  await see(page, 'Marta · ');
  await press(page, 'Undo: Semi-finals: Zé e Rui 1–0 Lia e Gil.');
  await see(page, '2 later changes rest on this one');
  await expectSound(page);
  await press(page, 'Undo them all');
  await expect.poll(() => page.locator('.history .struck').count()).toBe(3);
  await press(page, 'Redo: Final: Zé e Rui 1–4 Ana e Bia.');
  await see(page, 'That rests on an earlier change');
  await page.keyboard.press('Escape');
  await expectSound(page);
  await page.locator('.undo-bar').getByText('Undo', { exact: true }).click();
  await open(page);
  await see(page, 'Champions: Ana and Eva');
});

test('pairs are added and replaced after the start, and a name is not given twice', async () => {
  const page = await started(FOUR.slice(0, 3), 'Round robin');
  await paste(page, ['Zé e Rui 4 x 1 Ana e Bia']);
  await tab(page, 'Pairs');
  await press(page, 'Add a pair');
  await fill(page, { 'Name of the pair': 'zé e  rui' });
  await press(page, 'Save');
  await see(page, 'Another pair has that name.');
  await fill(page, { 'Name of the pair': '', 'Player 1': 'Lia', 'Player 2': 'Gil', Contact: '912 345 678' });
  await press(page, 'Save');
  await expectSound(page);
  await press(page, 'Lia and Gil');
  await see(page, 'Contact: 912 345 678');
  expect(await page.locator('.itinerary button').count()).toBe(3);

  const name = 'OsAsesDaAssociaçãoRecreativaDeVilaNovaDeFamalicão';
  await openPair(page, 'Zé e Rui');
  await press(page, 'Replace the pair');
  await fill(page, { 'Name of the pair': name });
  await press(page, 'Save');
  await see(page, `${name} replaced Zé e Rui.`);
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page);
  await page.locator('.pair-list').waitFor();
  await expectSound(page);
  await open(page, 'folhas', 1, 'duplas');
  await see(page, '1–4');
  expect(await page.locator('.pair-sheets table').count()).toBe(4);
  await expectSound(page);
});

test('a drawn knockout match waits for its play-off', async () => {
  const page = await started(FOUR.slice(0, 3), 'Knockout', 'League');
  await enter(page, { 'Ana e Bia': 240 });
  await see(page, 'Drawn: a play-off decides');
  expect(await page.getByText('Draw the next round').count()).toBe(0);
  await page.locator('button.fixture').click();
  await tab(page, 'Tó e Nuno');
  await press(page, 'Save');
  await press(page, 'Draw the next round');
  expect(await tablesOf(page, 'Final')).toEqual([['Zé e Rui', 'Tó e Nuno']]);
  await tab(page, 'Standings');
  const winner = await page
    .locator('.bracket .winner', { hasText: 'won the play-off' })
    .locator('bdi')
    .boundingBox();
  expect(winner.width).toBeGreaterThan(winner.height);
});

test('a change of ranking after the knockout’s draw asks whether to draw again', async () => {
  const page = await imported(fileOf(startTournament(4, { format: 'groups', advance: 2 })));
  const results = ['0 4 x 3 1', '0 4 x 3 2', '0 4 x 3 3', '1 4 x 3 2', '3 4 x 0 1', '2 4 x 0 3'];
  await paste(
    page,
    results.map((line) => line.replace(/^(.) (.*) (.)$/, 'Pair $1 $2 Pair $3')),
  );
  await press(page, 'Draw the next round');
  expect(await tablesOf(page, 'Final')).toEqual([['Pair 0', 'Pair 2']]);
  await open(page, 'regulamento');
  await page.getByText('Points, tie-breaks').click();
  await page.getByLabel('Add a tie-break').selectOption({ label: 'Fewest games lost' });
  await press(page, 'Remove: Games won');
  await press(page, 'Move down: Points');
  await press(page, 'Move down: Points');
  await press(page, 'Remove: Head to head');
  await open(page);
  await press(page, 'Changes not saved: Regulation and prizes');
  await expectSound(page);
  await press(page, 'Save');
  await press(page, 'Change it and draw again');
  await open(page);
  await tab(page, 'Standings');
  await expectOrder(page, 'Standings', ['Pair 2', 'Pair 3', 'Pair 0', 'Pair 1']);
  expect(await page.locator('.bracket bdi').allTextContents()).toEqual(['Pair 2', 'Pair 3']);
});

test('a file of an event that is here updates it, joining the two devices’ work where they agree', async () => {
  const here = await started(FOUR, 'Round robin');
  const exported = async (page) => (await tab(page, 'More'), downloaded(page, 'Export to a file'));
  const there = await imported(await exported(here));
  await tab(here, 'Rounds');
  await paste(here, ['Zé e Rui 4 x 0 Ana e Bia']);
  await paste(there, ['Tó e Nuno 4 x 1 Lia e Gil']);
  await go(here, 'torneio');
  await chooseFile(here, 'Import a file', await exported(there));
  await press(here, 'Update from the file');
  await see(here, 'now up to date');

  await tab(there, 'Rounds');
  await paste(there, ['Zé e Rui 2 x 4 Ana e Bia']);
  await chooseFile(here, 'Import a file', await exported(there));
  await see(here, 'The one here has changes that the file lacks.');
  await press(here, 'Update from the file');
  await here.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await here.locator('main li').count()).toBe(1);
  await here.locator('main li a').click();
  await tab(here, 'Standings');
  await expectOrder(here, 'Standings', ['Ana e Bia', 'Tó e Nuno', 'Zé e Rui', 'Lia e Gil']);
  await open(here, 'historico');
  await see(here, /Undone: .*(4–0|0–4)/);
});

test.each([
  [11, 'groups'],
  [128, 'swiss'],
])('the projector shows all of %i pairs in turn, large and whole', async (size, format) => {
  const start = startTournament(size, { format });
  const names = times(size, (pair) => `Maria Albuquerque e Zé ${pair + 1}`);
  const event = { ...start, pairs: names.map((name) => ({ name, players: [] })) };
  const page = await imported(fileOf(format === 'swiss' ? playOpenMatches(event) : event), {
    viewport: { width: 1920, height: 1080 },
  });
  await open(page, 'painel');
  await see(page, /^2 of \d+$/);
  await press(page, 'Pause');
  const counter = page.locator('.hall .counter');
  const seen: string[] = [];
  const figures = new Set();
  for (let left = Number((await counter.textContent()).split(' ')[2]); left > 0; left--) {
    seen.push(
      ...(await page.locator('.hall-wall').evaluate((wall) =>
        [...wall.querySelectorAll('bdi')].map((name) => {
          const [own, room, cell] = [
            name.getBoundingClientRect(),
            wall.getBoundingClientRect(),
            name.closest('th') ?? name,
          ];
          const isWhole =
            own.bottom <= room.bottom && own.right <= room.right && cell.scrollWidth <= cell.clientWidth;
          const isLarge = Number.parseFloat(getComputedStyle(name).fontSize) >= 39;
          return isWhole && isLarge ? name.textContent : `unreadable: ${name.textContent}`;
        }),
      )),
    );
    for (const title of await page.locator('.hall-wall thead small').allTextContents()) figures.add(title);
    const before = await counter.textContent();
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => counter.textContent()).not.toBe(before);
  }
  expect([...figures]).toEqual(['Points', 'Games']);
  // Once at a table or resting, and once in the standings.
  expect(seen.filter((name) => name !== 'Bye').toSorted()).toEqual([...names, ...names].toSorted());
  await expectSound(page);
});

test('results are entered by keyboard alone, from a table’s number or a player’s name', async () => {
  const page = await started(teams(14).with(4, 'Zé e Conceição'), 'Swiss');
  const find = page.getByLabel('Find a table or a pair');
  await find.focus();
  for (const sought of ['1', 'conceicao']) {
    await page.keyboard.type(`${sought}\n`);
    await page.locator('dialog input:focus').waitFor();
    await page.keyboard.type('4\n2\n');
    await expect.poll(() => find.evaluate((field) => field === document.activeElement)).toBe(true);
  }
  expect(await page.locator('.fixture:not(.open) b').allTextContents()).toEqual(['4', '2', '4', '2']);
  await page.locator('.fixture:not(.open)', { hasText: 'Conceição' }).waitFor();
});
