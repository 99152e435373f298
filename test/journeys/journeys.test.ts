// The main journeys, run once in each of the browsers that vitest.config.js names.
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import serveStatic from 'serve-static';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { serveApp } from '../support/app.ts';
import { scratchFolder } from '../support/command.ts';
import { hurryFrames, watchStage } from '../support/plays.ts';
import { BROWSERS } from './browsers.ts';
import { personAt } from './person.ts';

const CARD = /^\w+ of (spades|hearts|diamonds|clubs)$/;
const MATCH_END = /(We|They) have won the match/;

let browser, server;

/** A newcomer, whose browser may be in any language. */
async function visit(url, route = '') {
  const person = personAt(await browser.newTab());
  await person.open(`${url}#/ajustes`);
  await person.choose('English');
  await person.open(`${url}#/${route}`);
  return person;
}

const handOf = (person) => person.names('button', CARD);

async function playToOneGame(person) {
  await person.press('Change a rule');
  for (const left of [3, 2, 1]) {
    await person.press('One less');
    await person.see(new RegExp(`Games to win\\D* ${left} `));
  }
}

/** Plays a card, or goes on to the next deal. False once the match is over. */
async function playOn(person) {
  const move = await person.until(
    'a turn',
    async () =>
      (await person.tapIfThere('button', new RegExp(`${CARD.source}|^Next deal$`))) ??
      MATCH_END.exec(await person.text())?.[0],
  );
  if (CARD.test(move))
    await person.until(`${move} to go`, async () => !(await handOf(person)).includes(move));
  return !MATCH_END.test(move);
}

async function playToEnd(person) {
  while (await playOn(person));
}

/** Plays two cards, and gives the eight that are left. */
async function openPlay(person) {
  await playOn(person);
  await playOn(person);
  const hand = await handOf(person);
  expect(hand).toHaveLength(8);
  return hand;
}

async function startMatch(url) {
  const person = await visit(url, 'nova-partida');
  await playToOneGame(person);
  await person.press('Deal the cards');
  return person;
}

function keptOffline(person) {
  return person.until('the offline copy', () =>
    person.run(async () => (await navigator.serviceWorker.getRegistration())?.active?.state === 'activated'),
  );
}

/** A static host, whose copy of the app can be made a later build. */
async function staticHost() {
  const folder = scratchFolder();
  cpSync('dist/web', folder, { recursive: true });
  const serve = serveStatic(folder);
  const host = createServer((request, response) =>
    serve(request, response, () => response.writeHead(404).end()),
  );
  onTestFinished(() => host.close().closeAllConnections());
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const edit = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to));
  function publish() {
    edit('index.html', '<body', '<body data-build="later"');
    edit('sw.js', /(?<=url:"index.html",revision:")\w+/, 'later');
  }
  return { url: `http://127.0.0.1:${host.address().port}/`, publish };
}

describe.skipIf(inject('isUnavailable'))('a journey', () => {
  beforeAll(async () => {
    server = await serveApp(['--pace', '0']);
    browser = await BROWSERS[inject('browser')]();
  });
  afterAll(() => Promise.all([browser?.stop(), server?.stop()]));

  test('a match is played through a reload, and reviewed', async () => {
    const ana = await startMatch(server.url);
    const hand = await openPlay(ana);
    await ana.reload();
    await expect.poll(() => handOf(ana)).toEqual(hand);
    await playToEnd(ana);
    await ana.press('Review the deal');
    await ana.see(/Our points with perfect play/);
  });

  test('two people meet in a room, and play a match with two bots', async () => {
    const ana = await visit(server.url);
    await ana.press(/^Play with friends/);
    await ana.fill('Your name', 'Ana');
    await ana.press('Create the room');
    const link = await ana.valueOf('Link to the room');
    const rui = await visit(server.url, new URL(link).hash.slice(2));
    await rui.fill('Your name', 'Rui');
    await rui.press('Sit here: seat 2');
    await ana.see(/Rui/);
    await playToOneGame(ana);
    await ana.press('Start, with bots in the empty seats');
    await Promise.all([ana, rui].map(playToEnd));
    const winners = await Promise.all([ana, rui].map(async (person) => (await person.see(MATCH_END))[1]));
    expect(new Set(winners)).toEqual(new Set(['We', 'They']));
    for (const person of [ana, rui]) await person.see(/the shuffle was fair/);
  });

  test('a drill of ten sums is marked, with its one mistake', async () => {
    const ana = await visit(server.url, 'treino/flash');
    await ana.press('Start');
    await ana.run(watchStage);
    await ana.run(hurryFrames);
    for (let round = 0; round < 10; round++) {
      await ana.press(round === 0 ? 'Show' : 'Next');
      await ana.see(/What is the sum\?/);
      const numbers = (await ana.run(() => globalThis.flashed.splice(0))).filter(Boolean).map(Number);
      expect(numbers).toHaveLength(5);
      for (const digit of String(sum(numbers) + Number(round === 3))) await ana.press(digit);
      await ana.press('Check');
    }
    await ana.press('See the score');
    await ana.see(/9 right out of 10/);
  });

  test('a knockout goes from a typed list to its champions, and outlasts a reload', async () => {
    const ana = await visit(server.url, 'torneio');
    await ana.press('Start a new one');
    await ana.fill('Pairs, one a line', 'Ana e Bia\nEva e Gil\nIvo e Lia\nRui e Teo');
    await ana.choose('Knockout');
    await ana.choose('Draw the order of the pairs');
    await ana.press('Start the tournament');
    async function enterResult(winner, loser) {
      await ana.press(new RegExp(`^(?=.*${winner})(?=.*${loser})`));
      await ana.fill(winner, '4');
      await ana.fill(loser, '1');
      await ana.press('Save');
    }
    await enterResult('Ana e Bia', 'Rui e Teo');
    await enterResult('Ivo e Lia', 'Eva e Gil');
    await ana.press('Draw the next round');
    await enterResult('Ivo e Lia', 'Ana e Bia');
    await ana.see(/Champions/);
    await ana.reload();
    await expect.poll(ana.text).toContain('Champions: Ivo e Lia');
  });

  test('an update is offered, and taken without losing the match', async () => {
    const host = await staticHost();
    const ana = await startMatch(host.url);
    await keptOffline(ana);
    const hand = await openPlay(ana);
    host.publish();
    await ana.run(() =>
      navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => true),
    );
    await ana.see(/A new version is ready/);
    await ana.press('Reload');
    await ana.until('the later build', () => ana.run(() => document.body.dataset.build === 'later'));
    await expect.poll(() => handOf(ana)).toEqual(hand);
    expect(await ana.text()).not.toContain('A new version');
  });

  test('after one visit, the app starts and its bots play with the server gone', async () => {
    const { url, stop } = await serveApp();
    onTestFinished(stop);
    const ana = await visit(url);
    await keptOffline(ana);
    await stop();
    await ana.open('about:blank');
    await ana.open(`${url}#/nova-partida`);
    await ana.press('Deal the cards');
    await openPlay(ana);
    await expect
      .poll(() => ana.run(() => [...document.images].every(({ naturalWidth }) => naturalWidth > 0)))
      .toBe(true);
  });
});
