import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatRecord, newMatch, reviewDeal } from '../../src/games/sueca/index.ts';
import { expectSound, go, press, see, storageOf, useApp } from '../support/browser.ts';
import { profilesOf } from '../support/drills.ts';
import { reviewed } from '../support/plays.ts';
import { randomDeal } from '../support/sueca.ts';

const app = useApp();
const BACKUP = readFileSync('test/fixtures/progress-v1.json', 'utf8');

function upload(page, content) {
  const file = { name: 'copy.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  return page.locator('input[type=file]').setInputFiles(file);
}

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

test('a backup imports, however it was saved, and exports again the same', async () => {
  const page = await app.visit('treino/progresso');
  await see(page, 'Nothing yet');
  for (const content of [BACKUP, Buffer.from(`\ufeff${BACKUP}`, 'utf16le'), Buffer.from(BACKUP, 'latin1')]) {
    await page.reload();
    await upload(page, content);
    await see(page, 'Imported 2 profiles');
    expect(JSON.parse(await saved(page, 'Save a backup')).data).toMatchObject(JSON.parse(BACKUP).data);
  }
  await page.getByLabel('Drill', { exact: true }).selectOption({ label: 'Flash sums' });
  expect(await page.locator('.chart circle').count()).toBe(5);
  await expectSound(page);
});

test('what version 1 stored opens, and a spreadsheet keeps its names as text', async () => {
  const page = await app.visit('', { locale: 'pt-BR', timezoneId: 'America/Sao_Paulo' });
  const stored = {
    'tento:progress': JSON.stringify({ version: 1, data: JSON.parse(BACKUP).data }),
    'tento:profile': '{"version":1,"data":"=1+1"}',
  };
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await go(page, 'treino/progresso');
  await see(page, '100% (1/1)');
  const rows = (await saved(page, 'Exportar para planilha')).trimEnd().split('\r\n');
  expect([rows.length, rows[0], rows[1], rows.at(-1)]).toEqual([
    10,
    '\ufeffPerfil;Data;Treino;Opções;Respostas;Acertos;Acerto (%);Ritmo (ms)',
    'Inês;2026-11-29 21:53;Somas relâmpago;1×5;10;6;60;1400',
    `"'=1+1";2026-12-01 21:53;Baralho inteiro;zen;1;1;100;740`,
  ]);
  expect(await storageOf(page)).toEqual(stored);
});

test('a damaged backup is refused with the cause, and changes nothing', async () => {
  const page = await app.visit('treino/progresso');
  await upload(page, BACKUP);
  await see(page, 'Imported');
  const before = await storageOf(page);
  const other = BACKUP.replace('Inês', 'Rui');
  for (const [content, cause] of [
    [other.slice(0, -40), 'cut short'],
    [other.replace('"pace": 740', '"pace": -1'), 'damaged, at "profiles.1.sittings.0.pace"'],
    [other.replace('"version": 1', '"version": 99'), 'newer Tento'],
    [readFileSync('test/fixtures/score-pad-v1.json'), 'holds something else'],
    [Buffer.alloc(12_000_001, ' '), 'over 12 MB'],
  ]) {
    await upload(page, content);
    await see(page, cause);
    expect(await storageOf(page)).toEqual(before);
  }
  await expectSound(page);
});

test('profiles are added, renamed and deleted, and each keeps its own settings', async () => {
  const page = await app.visit('treino/flash');
  await page.getByLabel('3', { exact: true }).check();
  await press(page, 'All drills');
  await press(page, 'New profile');
  await press(page, 'Save');
  await see(page, 'Type a name');
  await expectSound(page);
  await page.getByRole('textbox').fill('<b>Zé</b>');
  await press(page, 'Save');
  await expectSound(page);
  await go(page, 'treino/flash');
  await see(page, 'Flash sums · <b>Zé</b>');
  expect(await page.getByLabel('1', { exact: true }).isChecked()).toBe(true);

  await go(page, 'treino/progresso');
  await page.getByLabel('Who is training').selectOption({ label: 'Me' });
  await press(page, 'Rename profile');
  await page.getByRole('textbox').fill('<B>ZÉ</B>');
  await press(page, 'Save');
  await see(page, 'Another profile has that name');
  await page.getByRole('textbox').fill('Ana');
  await press(page, 'Save');
  await page.getByLabel('Who is training').selectOption({ label: '<b>Zé</b>' });
  await press(page, 'Delete profile');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  expect(await profilesOf(page)).toMatchObject([{ name: 'Ana', flash: { digits: 3 } }]);
  await press(page, 'Undo');
  await see(page, 'Progress · <b>Zé</b>');
});

test('two people’s “Me” are joined only when asked, which can be undone', async () => {
  const { data, ...header } = JSON.parse(BACKUP);
  const [first, second] = data.profiles.map((profile) =>
    JSON.stringify({ ...header, data: { profiles: [{ ...profile, name: '' }] } }),
  );
  const page = await app.visit('treino/progresso');
  await upload(page, first);
  await see(page, 'Imported 1 profile');
  await upload(page, second);
  await see(page, 'Is it the same person?');
  await expectSound(page);
  await page.goBack();
  await see(page, 'left unanswered');
  await upload(page, second);
  await press(page, 'The same person: join them');
  await see(page, 'Imported 1 profile');
  expect((await profilesOf(page)).map(({ sittings }) => sittings.length)).toEqual([9]);
  await press(page, 'Undo');
  await upload(page, second);
  await press(page, 'Two people: keep both');
  await page.getByLabel('Who is training').selectOption({ label: 'Me 2' });
  expect((await profilesOf(page)).map(({ sittings }) => sittings.length)).toEqual([8, 1]);
});

/** Runs in the page: neither kind of storage takes any progress. */
function fillStorage() {
  for (const [kind, method] of [
    [Storage, 'setItem'],
    [IDBObjectStore, 'put'],
  ]) {
    const write = kind.prototype[method];
    kind.prototype[method] = function (...values) {
      if (JSON.stringify(values).includes('Inês')) throw new DOMException('', 'QuotaExceededError');
      return write.apply(this, values);
    };
  }
}

test('a backup for which there is no room is not called imported', async () => {
  const page = await app.visit('treino/progresso', { before: fillStorage });
  await upload(page, BACKUP);
  await see(page, 'no room for it');
  await see(page, 'Nothing yet');
  expect(await page.getByText('Imported 2').count()).toBe(0);
});

test('a review’s mistakes come back until they are put right', async () => {
  const deal = randomDeal(3);
  const mistakes = [...reviewDeal(deal)].filter(({ seat, verdict }) => seat === 0 && verdict === 'mistake');
  const page = await app.visit('partidas');
  await upload(page, formatRecord({ ...newMatch(), deals: [deal] }));
  await page.locator('a[href^="#/rever/"]').first().waitFor({ state: 'attached' });
  const review = (await page.locator('a[href^="#/rever/"]').first().getAttribute('href')).slice(2);
  await go(page, review);
  await reviewed(page);
  await press(page, 'Practise your mistakes');
  await see(page, `${mistakes.length} waiting`);
  await expectSound(page);

  // The first is repeated, and so is asked again after the others.
  for (const [turn, { card, best }] of [...mistakes, mistakes[0]].entries()) {
    await page.locator(`[data-card="${turn === 0 ? card : best}"]`).click({ position: { x: 8, y: 30 } });
    await see(page, turn === 0 ? 'This one will come back' : 'A good card');
    if (turn === 0) await expectSound(page);
    await press(page, 'Next');
  }
  await see(page, 'No mistake is waiting');
  await go(page, review);
  await reviewed(page);
  expect(await page.getByText('Practise your mistakes').count()).toBe(0);
});

test('a review’s mistakes go to whoever played, and wait to be claimed if that is unknown', async () => {
  const { profiles } = JSON.parse(BACKUP).data;
  const people = ['Ana', '007'].map((name) => ({ ...profiles[1], name, ids: [`id-${name}`] }));
  const match = formatRecord({ ...newMatch(), deals: [randomDeal(3)] });
  const kept = { match, started: 1, botSeed: 'seed', direction: 'clockwise' };
  const page = await app.visit();
  await page.evaluate((entries) => Object.assign(localStorage, entries), {
    'tento:progress': JSON.stringify({ version: 2, data: { profiles: people } }),
    'tento:match:1-played': JSON.stringify({ version: 1, data: { ...kept, profile: 'id-007' } }),
    'tento:match:2-unknown': JSON.stringify({ version: 1, data: kept }),
  });
  await page.reload();
  const haveMistakes = async () => (await profilesOf(page)).map(({ mistakes }) => mistakes.length > 0);
  await go(page, 'rever/1-played/1');
  await see(page, 'Practise your mistakes, as 007');
  await go(page, 'rever/2-unknown/1');
  await see(page, 'Practise your mistakes, as Ana');
  expect(await haveMistakes()).toEqual([false, true]);
  await press(page, 'Practise your mistakes, as Ana');
  await see(page, 'Your mistakes · Ana');
  expect(await haveMistakes()).toEqual([true, true]);

  await go(page, 'treino/progresso');
  expect(await saved(page, 'Export to a spreadsheet')).toContain(`\r\n"'007",`);
});
