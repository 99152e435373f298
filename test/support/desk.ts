// What an organiser does at a tournament's desk, in English.
import { expect } from 'vitest';
import { go, press } from './browser.ts';

export function chooseFile(page, label, text) {
  return page.getByLabel(label).setInputFiles({ name: 'file.json', mimeType: '', buffer: Buffer.from(text) });
}

export async function choosePreset(page, name) {
  const select = page.getByLabel('Regulation', { exact: true });
  await select.selectOption({ label: await select.locator('option', { hasText: name }).textContent() });
}

/** Fills in the set-up, with the list's order as the seeding. */
export async function setUp(page, pairs, preset) {
  await page.getByLabel('Pairs, one a line').fill(pairs.join('\n'));
  await page.getByLabel('Draw the order').uncheck();
  if (preset) await choosePreset(page, preset);
}

export function tab(page, name) {
  return page.getByRole('radio', { name, exact: true }).check();
}

/** The desk, or one of the event's pages. */
export function open(page, ...parts) {
  return go(page, ['torneio', page.url().split('#/')[1].split('/')[1], ...parts].join('/'));
}

export async function openPair(page, name) {
  await open(page);
  await tab(page, 'Pairs');
  await press(page, name);
}

export async function fill(scope, fields) {
  for (const [label, value] of Object.entries(fields))
    await scope.getByLabel(label, { exact: true }).fill(String(value));
}

export async function paste(page, lines) {
  const field = page.getByLabel('Results, one a line');
  await page.locator('.fixture').first().waitFor();
  if (!(await field.isVisible())) await page.getByText('Paste results or read a file').click();
  await field.fill(lines.join('\n'));
  await press(page, `Enter ${lines.length} result${lines.length === 1 ? '' : 's'}`);
}

export function openMatch(page, name) {
  return page.locator('button.fixture', { hasText: name }).click();
}

/** Types a result of games or card points, by the pairs' names. */
export async function enter(page, scores) {
  await openMatch(page, Object.keys(scores)[0]);
  for (const [name, score] of Object.entries(scores))
    await page.getByRole('textbox', { name, exact: true }).fill(String(score));
  await press(page, 'Save');
}

/** The two pairs at each table of the round in view. */
export async function tablesOf(page, round) {
  await page.getByRole('heading', { name: round, exact: true }).waitFor();
  return page
    .locator('.fixtures .fixture')
    .evaluateAll((all) => all.map((one) => [...one.querySelectorAll('bdi')].map((side) => side.textContent)));
}

export async function expectOrder(page, caption, names) {
  const table = page.getByRole('table', { name: caption, exact: true });
  await expect.poll(() => table.locator('tbody th > :first-child').allTextContents()).toEqual(names);
}

export function meetingsOf(pairs) {
  return pairs.flatMap((a, index) => pairs.slice(index + 1).map((b) => [a, b]));
}

export const PLAYERS = 'Abel Bia Caio Dora Eva Fábio Gil Hugo Inês João Lia Mário Nuno Olga Paulo Rita'.split(
  ' ',
);

export function teams(count) {
  return Array.from({ length: count }, (_, pair) => `Equipa ${pair + 1}`);
}
