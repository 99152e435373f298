import { describe, expect, test } from 'vitest';
import { sum } from '../src/core/lists.ts';
import { countCards } from '../src/games/blackjack/index.ts';
import { decipher, findShift } from '../src/games/trials/index.ts';
import { converse, tento } from './support/command.ts';

describe.each(['vinte-e-um', 'trials', 'poker', 'despoir', 'soma'])('%s', (command) => {
  test('repeats its question after an unreadable answer, at no cost', () => {
    const plain = tento(`${command} --json --seed 1`, '1\n1\n');
    const retried = tento(`${command} --json --seed 1`, '\n1\n1\n');
    const first = plain.json.findIndex(({ event }) => event !== 'board');
    expect(retried.json).toEqual(plain.json.toSpliced(first, 0, plain.json[first]));
    expect([retried.status, retried.stderr]).toEqual([0, expect.stringMatching(/^linha 1: /)]);
  });

  test('ends on fim while its input is still open', async () => {
    const { send, ended } = converse(command);
    send('1\nFIM');
    expect(await ended).toEqual({ status: 0, stderr: '' });
  });

  test('off a terminal, has no escape codes and ends with its input', () => {
    const { status, stdout } = tento(command, '1\n', { FORCE_COLOR: '1' });
    expect([status, stdout.includes('\u001b'), stdout.length > 0]).toEqual([0, false, true]);
  });
});

test('vinte-e-um marks answers, reshuffles after four rounds of one deck, and scores', async () => {
  const { send, event } = converse('vinte-e-um --json --seed 3');
  let running = 0;
  for (let round = 1; round <= 5; round++) {
    const { cards } = await event();
    const { count } = countCards(cards);
    running += count;
    send(round === 2 ? count + 1 : count);
    expect(cards).toHaveLength(11);
    expect(await event()).toMatchObject({ event: 'result', correct: round !== 2, count, running });
    const after = round === 4 ? await event() : undefined;
    expect(after).toEqual(round === 4 ? { event: 'shuffle' } : undefined);
    if (after) running = 0;
  }
  await event();
  send('fim');
  expect(await event()).toEqual({ event: 'score', correct: 4, rounds: 5 });
});

test('trials admits on three right answers, and a wrong one ends the attempt', async () => {
  const { send, event } = converse('trials --json --seed 1');
  const { text } = await event();
  send(decipher(text, findShift(text)));
  const toBinary = await event();
  send('102');
  expect(await event()).toEqual(toBinary);
  send(`00${Number(toBinary.decimal).toString(2)}`);
  send(Number.parseInt((await event()).binary, 2));
  expect(await event()).toEqual({ event: 'verdict', admitted: true });
  expect((await event()).text).not.toBe(text);
  send('Bem-vindo');
  expect(await event()).toEqual({ event: 'verdict', admitted: false });
  expect((await event()).event).toBe('cipher');
});

describe('poker', () => {
  test.each(['pt-BR', 'pt-PT'])('has its exact output in %s', (language) => {
    expect(tento(`poker --lang ${language}`, 'Eliana\n20\n').stdout).toBe(`Digite o nome do jogador.
Digite a idade do jogador.
Nome do jogador: Eliana. Idade do jogador:20. Quantidade de fichas do jogador:1500.
Tamanho da aposta:80. Dealer Atual:Eliana. Jogadores na mesa:10.
`);
  });

  test('takes fim as a name, and asks again for an impossible age', () => {
    const { json, status } = tento('poker --json --bet 100', 'fim\n131\n2.5\n130\n');
    expect(json.map(({ event }) => event)).toEqual(['name', 'age', 'age', 'age', 'table']);
    expect([status, json.at(-1)]).toMatchObject([0, { name: 'fim', age: 130, bet: 100 }]);
  });
});

describe('despoir', () => {
  test('a whole voyage keeps its accounts', async () => {
    const { send, event, ended } = converse('despoir --json --seed 2');
    let balance = -100_000;
    let next = await event();
    for (; next.event !== 'end'; next = await event()) {
      if (next.event === 'bet') send('50.000');
      if (next.event === 'card')
        send(
          Object.keys(next.cards)
            .find((card) => next.cards[card] > 0)
            .toUpperCase(),
        );
      if (next.event === 'game') balance += (next.stars - 3) * 50_000;
      expect(next.balance ?? balance).toBe(balance);
    }
    expect([next.balance, Math.abs(balance) >= 1e6, (await ended).status]).toEqual([balance, true, 0]);
  });

  test('asks again for a bet out of range and for a spent card', () => {
    const { json, stderr } = tento('despoir --json --seed 1', '0\n50001\n5\npedra\nPedra\nrock\n');
    expect(json.map(({ event }) => event).join(' ')).toBe('bet bet bet card round card round card card');
    expect(stderr).toContain('linha 6: as cartas de pedra acabaram');
  });
});

test('soma is played to its winner', async () => {
  const { send, event, ended } = converse('soma --json --seed 4 --obstacles 26,6,14,18,19 --style hash');
  expect(await event()).toEqual({ event: 'board', obstacles: [6, 14, 18, 19, 26] });
  await event();
  send(0);
  let move = await event();
  expect(move).toMatchObject({
    player: 1,
    correct: false,
    die: null,
    square: 0,
    track: '&#####@#######@###@@######@###',
  });
  while (move.square < 29) {
    const turn = await event();
    expect([turn.player, turn.numbers.length]).toEqual([3 - move.player, 2 * (turn.square + 1)]);
    send(sum(turn.numbers));
    move = await event();
  }
  expect(await event()).toEqual({ event: 'end', winner: move.player });
  expect((await ended).status).toBe(0);
});
