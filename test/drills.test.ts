import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sum } from '../src/core/lists.ts';
import { converse, tento } from './support/command.ts';
import { openTerminal } from './support/terminal.ts';

const hiLo = (rank) => Number(/^[2-6]$/.test(rank)) - Number(!/^\d$/.test(rank));

test.each([
  [7, true],
  [6, false],
])('soma treino: %i right in a grade’s exam', async (right, passed) => {
  const { event, send, ended } = converse('soma treino --grade 5-kyu --json');
  for (let round = 1; round <= 10; round++) {
    const { numbers } = await event();
    expect(numbers.join(' ')).toMatch(/^(\d\d ?){7}$/);
    send(sum(numbers) + Number(round > right));
    expect(await event()).toMatchObject({ event: 'result', correct: round <= right, sum: sum(numbers) });
  }
  expect([await event(), await event(), (await ended).status]).toEqual([
    { event: 'score', correct: right, answers: 10 },
    { event: 'exam', grade: '5-kyu', passed },
    0,
  ]);
});

test('soma treino draws a class link’s sums from its seed, asks again for free, and replays a miss', () => {
  const [, sums] = Object.entries(
    JSON.parse(readFileSync('test/fixtures/exercise-links-v1.json', 'utf8')),
  )[4];
  const flags = 'soma drill --digits 2 --subtraction --no-carry --max-total 75 --seed 41204 --lang en';
  const { json, status, stderr } = tento(`${flags} --json`, 'x\n17\n0\nfim\n');
  expect(json.flatMap(({ numbers }) => (numbers ? [numbers] : []))).toEqual([sums[0], ...sums]);
  expect([json.at(-1), status]).toEqual([{ event: 'score', correct: 1, answers: 2 }, 0]);
  expect(stderr).toContain('line 1: "x" is not a number');
  expect(tento(flags, '1\n').stdout).toMatch(
    /It was 17, not 1\.\n.*\n +25 -12 +16 +30 -42\n +25 +13 +29 +59 +17\n/,
  );
});

test.each([
  ['soma treino --count 10 --no-carry', 'more than 9 numbers cannot be added without carrying'],
  ['soma treino --digits 3 --max-total 499', 'reach 500'],
  ['soma treino --grade 21-dan', '1-dan to 20-dan'],
  ['soma treino --grade 1-dan --interval 5000', '--grade cannot be used with --interval'],
  ['soma treino --names Ana,Rui', 'no option "--names"'],
  ['vinte-e-um treino --mode true-count --system ko', 'KO has no true count'],
  ['vinte-e-um treino --decks 9', 'from 1 to 8'],
  ['vinte-e-um contar --system red-7', 'hi-opt-1'],
  ['sueca treino --tricks 10', 'from 1 to 9'],
])('tento %s is refused with the reason', (args, reason) => {
  expect(tento(`${args} --lang en`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});

test('contar counts in any system, with groups by the tag’s sign', () => {
  expect(tento('vinte-e-um contar --system halves --json', '2 5 8 9\nK 7\n').json).toEqual([
    { low: 2, neutral: 1, high: 1, count: 1.5, running: 1.5 },
    { low: 1, neutral: 0, high: 1, count: -0.5, running: 1 },
  ]);
  expect(tento('vinte-e-um contar --system HALVES', '9\n').stdout).toContain('Contagem: -0,5.');
  expect(tento('vinte-e-um contar --system ko --json', '23456789TJQKA\n'.repeat(4)).json.at(-1).running).toBe(
    4,
  );
});

test('vinte-e-um treino keeps the count to the cut card, and names the card that a miss left out', async () => {
  const { event, send } = converse('vinte-e-um treino --decks 1 --cut 50 --every 13 --seed 1 --json');
  const first = await event();
  const count = sum(first.cards.map(hiLo));
  send(count - 1);
  const lows = first.cards.flatMap((rank, index) => (hiLo(rank) === 1 ? [{ index, countedAs: 0 }] : []));
  expect(await event()).toMatchObject({ correct: false, answer: count, slips: lows });
  const second = await event();
  send(count + sum(second.cards.map(hiLo)));
  expect([second, await event(), await event()]).toMatchObject([
    { start: count, shuffled: false },
    { correct: true },
    { start: 0, shuffled: true },
  ]);
});

test.each([
  ['floor', Math.floor],
  ['truncate', Math.trunc],
])('a true count with --rounding %s', async (rounding, round) => {
  const { event, send } = converse(
    `vinte-e-um treino --mode true-count --rounding ${rounding} --seed 1 --json`,
  );
  for (let asked = 0; asked < 10; asked++) {
    const { running, decksLeft } = await event();
    send(round(running / decksLeft));
    expect((await event()).correct).toBe(true);
  }
});

test('sueca treino asks for points, trumps and voids', () => {
  const { json, stderr } = tento('sueca treino --seed 3 --rounds 1 --json', '24\n9\nleft\nninguém\n');
  expect(json[0].tricks.map(({ leader, cards }) => `${leader} ${cards.join(' ')}`)).toEqual([
    'S AD 2D 4D 3D',
    'S 4S QS AS 2S',
    'N 6C 2C JC AC',
    'E 3S KS 7S 5S',
  ]);
  expect(json.filter(({ event }) => event === 'result')).toMatchObject([
    { about: 'points', correct: true, answer: 24 },
    { about: 'trumps', correct: false, answer: 10 },
    { about: 'voids', correct: true, answer: [] },
  ]);
  expect(stderr).toContain('linha 3: "left" não é um lugar');
});

test('on a terminal, a fast flash warns, shows each number apart, and leaves none behind', async () => {
  const flags = ['--digits', '3', '--seed', '1', '--rounds', '1', '--lang', 'en'];
  const [{ numbers }] = tento(['soma', 'treino', '--json', ...flags]).json;
  const terminal = openTerminal(['soma', 'treino', '--interval', '20', ...flags]);
  await terminal.waitFor(/photosensitive[^]*Press Enter/);
  terminal.type('\r');
  await terminal.waitFor(/What is the sum\?/);
  const shown = terminal.frames.flatMap((frame) => /\d\/5\s*(\d*)$/.exec(frame)?.[1] ?? []);
  expect(shown).toEqual(numbers.flatMap((number) => [String(number), '']));
  terminal.type(`${sum(numbers)}\r`);
  await terminal.waitFor(/Right!/);
  terminal.type('\r');
  expect(await terminal.ended()).toEqual({ status: 0, restored: true });
  expect(terminal.scrollback()).toMatch(/^1 right out of 1\.\s+\[exit/);
});

test('on a terminal, a deck is counted down key by key, and a miss fits the screen', async () => {
  const terminal = openTerminal(
    'vinte-e-um treino --mode deck --held-out 2 --system halves --seed 1 --lang en'.split(' '),
  );
  await terminal.waitFor(/less 2 cards/);
  terminal.type(`\r${' '.repeat(53)}`);
  await terminal.waitFor(/That took[^]*running count\? █/);
  terminal.type('9,5\r');
  await terminal.waitFor(/Count down a deck[^]*not \+9\.5[^]*Held out[^]*Press Enter/);
  terminal.type('\u0004');
  expect(await terminal.ended()).toEqual({ status: 0, restored: true });
});
