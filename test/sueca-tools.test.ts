import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { times } from '../src/core/lists.ts';
import { chooseCard, formatPosition, formatRequest, solve } from '../src/games/sueca/index.ts';
import { viewOf } from '../src/games/sueca/rules/view.ts';
import { converse, ROOT, scratchFile, TENTO, tento } from './support/command.ts';
import { hardDeal, randomDeal, randomEnding } from './support/sueca.ts';
import { openTerminal } from './support/terminal.ts';

const RECORD = join(ROOT, 'test/fixtures/sueca-record-v1.json');

describe('resolver', () => {
  test.each([1, 3])('answers in input order on %i threads, with - for a refused line', (threads) => {
    const positions = times(30, (seed) => randomEnding(seed, 8 - (seed % 8)));
    const lines = positions
      .map((position) => `${formatPosition(position)} ignored`)
      .toSpliced(2, 0, 'A.../A.../K.../.2.. H 0', '');
    const { stdout, stderr, status } = tento([
      'sueca',
      'resolver',
      '--threads',
      String(threads),
      scratchFile(lines.join('\r\n')),
    ]);
    expect(stdout).toBe(
      `${positions
        .map((position) => solve(position))
        .toSpliced(2, 0, '-')
        .join('\n')}\n`,
    );
    expect([status, stderr]).toEqual([1, 'linha 3: AS aparece duas vezes.\n']);
  });

  test('gives the same values when idle threads join a long search', () => {
    const { json } = tento('sueca resolver --threads 3 --json', `${formatPosition(hardDeal())}\n`.repeat(2));
    const value = solve(hardDeal());
    expect(json).toEqual([
      { line: 1, value },
      { line: 2, value },
    ]);
  });

  test('gives every card, as each line arrives', async () => {
    const { send, event } = converse('sueca resolver --cards --json');
    send('A2.../73.../K4.../65... H 0');
    expect(await event()).toEqual({ line: 1, value: 15, cards: { AS: 15, '2S': 15 } });
  });

  test('shows progress on a terminal, and Ctrl-C cancels', async () => {
    const terminal = openTerminal([
      'sueca',
      'resolver',
      scratchFile(`${formatPosition(hardDeal())}\n`.repeat(500)),
    ]);
    await terminal.waitFor(/linha \d+: entre \d+ e \d+ pontos/);
    terminal.type('\u0003');
    expect(await terminal.ended()).toEqual({ status: 130, restored: true });
  });
});

describe('bot', () => {
  test('answers one line with one card, and goes on after a bad one', async () => {
    const { send, line, child, ended } = converse('sueca bot');
    send('nonsense');
    expect(await line()).toBe('-');
    send('1 3 7H K.4.76.A7KJQ5 AS');
    expect(await line()).toBe('KS');
    child.stdin.end();
    expect(await ended).toEqual({ status: 1, stderr: expect.stringMatching(/^linha 1: faltam campos/) });
  });

  test.each([1, 2])('depends on the line, the level and the seed alone, on %i threads', (threads) => {
    const views = times(6, (seed) => viewOf(randomDeal(seed, 4 * seed)));
    const { stdout } = tento(
      `sueca bot --seed 9 --threads ${threads}`,
      views.toReversed().map(formatRequest).join('\n'),
    );
    expect(stdout.trim().split('\n').toReversed()).toEqual(views.map((view) => chooseCard(view, 4, 9)));
  });
});

describe('arena', () => {
  const bot = (level) => `"${process.execPath}" "${TENTO}" sueca bot --level ${level} --seed 1`;
  const arena = (a, b, ...flags) => tento(['sueca', 'arena', a, b, '--json', '--seed', '1', ...flags]);

  test('a bot ties with itself', () => {
    expect(arena(bot(2), bot(2), '--deals', '3')).toMatchObject({
      status: 0,
      json: [{ deals: 3, pointsA: 60, margin95: 0, netGamesA: 0 }],
    });
  });

  test('the stronger bot wins, clear of its interval', () => {
    const [{ pointsA, margin95 }] = arena(bot(1), bot(3), '--deals', '25').json;
    expect(pointsA + margin95).toBeLessThan(60);
  });

  test.each([
    ['timeout', 'sleep 600', 'não respondeu a tempo'],
    ['died', 'exit 3', 'parou de funcionar'],
    ['illegal', 'yes 9S', 'respondeu "9S"'],
  ])('survives a bot’s %s, and says whose it was', (kind, command, message) => {
    const { status, json, stderr } = arena(command, bot(1), '--timeout', '1500');
    expect([status, json[0], json.at(-1)]).toMatchObject([
      1,
      { event: 'fault', bot: 'A', kind },
      { faultsA: 3, faultsB: 0 },
    ]);
    expect(stderr).toContain(`o robô A ${message}`);
  });

  test('restarts a bot that dies now and then', () => {
    const tiring = `for turn in 1 2 3 4 5 6 7; do read -r line; echo "$line" | ${bot(1)}; done`;
    expect(arena(bot(1), tiring, '--deals', '1').json.at(-1)).toMatchObject({
      deals: 1,
      faultsA: 0,
      faultsB: 4,
    });
  });
});

describe('rever', () => {
  test('prints a line for every card played', () => {
    const { json, status } = tento(['sueca', 'rever', RECORD, '--json']);
    const played = JSON.parse(readFileSync(RECORD, 'utf8')).deals.flatMap(({ play = [] }, deal) =>
      play.map((card, index) => `${deal + 1} ${index} ${String(card)}`),
    );
    expect([status, json.map(({ deal, index, card }) => `${deal} ${index} ${card}`).toSorted()]).toEqual([
      0,
      played.toSorted(),
    ]);
    const number = expect.any(Number);
    expect(json[0]).toMatchObject({
      index: 39,
      seat: number,
      openLoss: 0,
      fairLoss: 0,
      fairError: 0,
      best: json[0].card,
    });
  });

  test('a mistake has its reason, its lesson, its facts and an example in the notation', () => {
    const { json } = tento(['sueca', 'rever', RECORD, '--json', '--deal', '2']);
    const mistakes = json.filter(({ verdict }) => verdict === 'mistake');
    expect(mistakes.length).toBeGreaterThan(0);
    for (const { index, card, best, text, theme, facts, example } of mistakes) {
      expect([example.played[index], example.better[index], example.better.length]).toEqual([card, best, 40]);
      expect(`${example.hands} ${theme} ${facts.length} ${text}`).toMatch(
        /^([\w.]{13}[/ ]){4}[a-z-]+ [123] .*Era melhor/,
      );
    }
  });

  test('explains in words, from a file saved as UTF-16', () => {
    const file = scratchFile(
      Buffer.from(
        `\ufeff${readFileSync(RECORD, 'utf8').replace('Ana', String.raw`Ana\u001b[0m`)}`,
        'utf16le',
      ),
    );
    const { stdout } = tento(['sueca', 'rever', file, '--deal', '2']);
    expect(stdout).toMatch(
      /^Mão 2.*\nVaza 1 .*\n.*( +\w[♠♥♦♣]){11} [^]*erro\n[^]*Era melhor[^]*Lição: [^]*Vaza 10[^]*jogo perfeito[^]*Zé +\d+ erro/,
    );
    expect(stdout).not.toContain('\u001b');
  });

  test.each([
    ['{"format":"tento-sueca",\n"version":1 "deals":[]}', 'não é JSON válido (linha 2)'],
    ['{"format":"tento-sueca","version":7}', 'versão 7'],
    [' '.repeat(5_000_001), '5 MB'],
  ])('refuses damaged record %#', (text, message) => {
    expect(tento(['sueca', 'rever', scratchFile(text)])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
