import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { DECK } from '../../src/games/sueca/rules/cards.ts';
import { hasPoorHand } from '../../src/games/sueca/rules/deal.ts';
import { dealFrom } from '../../src/games/sueca/fairness/fair-deal.ts';
import { scoreOf } from '../../src/games/sueca/rules/match.ts';
import { parseRecord } from '../../src/games/sueca/formats/record.ts';
import { PRESETS } from '../../src/games/sueca/rules/rules.ts';
import { verifyRecord } from '../../src/games/sueca/fairness/verify.ts';
import { choicesOf, turnOf } from '../../src/games/sueca/rules/view.ts';
import { NO_HANDICAP } from '../../src/games/sum-race/handicap.ts';
import { replayRace } from '../../src/games/sum-race/setup.ts';
import { labelOf } from '../../src/server/log.ts';
import { newRoom, until, USUAL } from '../support/auto-player.ts';
import { readLog } from '../support/logs.ts';
import { autoPlayer, dealTo, nextCard, playCards, seatVisitors, visitor } from '../support/rooms.ts';
import { openStorage, startServer, STORES } from '../support/server.ts';

const recordOf = ({ updates }) => parseRecord(updates.findLast(({ type }) => type === 'record').record).value;
const cardsIn = ({ frames }) => new Set(frames.join().match(/(?<=")[A7KJQ2-6][SHDC](?=\\?")/g));

describe.each(STORES)('on %s', (kind) => {
  let storage, server;
  beforeAll(async () => {
    storage = await openStorage(kind);
    server = await startServer([...storage.flags, '--pace', '0', '--grace', '1']);
  });
  afterAll(() => server.stop().then(storage.remove));

  async function dealtTable(changes = {}, people = 4) {
    const link = await newRoom(server.url, { startAt: people, ...changes });
    const seats = await seatVisitors(link, people);
    await dealTo(seats);
    return { link, seats };
  }

  test('no traffic holds a card of another hand, or a secret, before the deal is over', async () => {
    const { link, seats } = await dealtTable();
    const hands = seats.map(({ view }) => [...view.table.dealt.hand]);
    const { secret } = JSON.parse(
      (await readLog(storage, link.code)).find((entry) => entry.includes('secret')),
    );
    const listeners = [...seats, await visitor(link)];
    for (let played = 0; played < 40; played++) {
      const { trump, play } = seats[0].view.table.dealt;
      if (played % 9 === 0)
        listeners.push(
          (seats[played % 4] = await visitor(link, seats[played % 4].token)),
          await visitor(link),
        );
      for (const listener of listeners) {
        const known = [trump, ...play, ...(hands[listener.view.you] ?? [])];
        expect([...cardsIn(listener)].filter((card) => !known.includes(card))).toEqual([]);
        // Records write hands in another way, and a seat's randomness is here made of its token.
        for (const hidden of ['hands', secret, ...seats.map(({ token }) => token)])
          expect(listener.frames.join()).not.toContain(hidden);
      }
      await playCards(seats, 1);
    }
    expect([cardsIn(listeners.at(-1)).size, listeners.at(-1).frames.join().includes(secret)]).toEqual([
      40,
      true,
    ]);
    for (const hidden of [
      secret,
      link.code,
      'P0',
      ...seats.map(({ token }) => token),
      ...DECK.map((card) => `"${card}"`),
    ])
      expect(server.log()).not.toContain(hidden);
    expect(
      server
        .log()
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).msg),
    ).toContain('room loaded');
  });

  test('a move out of turn, illegal, repeated or from a spectator is refused', async () => {
    const { link, seats } = await dealtTable();
    const { seat, action } = nextCard(seats);
    const other = seats.find((one) => one !== seat);
    const foreign = other.view.table.dealt.hand[0];
    expect(await other.refusalOf({ ...action, card: foreign })).toBe('out-of-turn');
    expect(await seat.refusalOf({ ...action, card: foreign })).toBe('illegal');
    expect(await seat.refusalOf({ ...action, index: 4 })).toBe('out-of-turn');
    expect(await (await visitor(link)).refusalOf(action)).toBe('not-seated');
    expect(await seat.refusalOf({ type: 'randomness', serial: 1, value: '0'.repeat(64) })).toBe('stale');
    expect(await seat.refusalOf({ type: 'stand' })).toBe('not-now');
    expect(await seat.refusalOf({ type: 'react', reaction: 'wow' })).toBe('not-now');
    seat.send(action);
    expect(await seat.refusalOf(action)).toBe('stale');
    await until(() => seats.every(({ view }) => view.table.dealt.play.length > 0));
    const revokeFor = ({ view: { table } }) =>
      table.dealt.hand.find((card) => !choicesOf(table.dealt).includes(card));
    while (!revokeFor(nextCard(seats).seat)) await playCards(seats, 1);
    const next = nextCard(seats);
    expect(await next.seat.refusalOf({ ...next.action, card: revokeFor(next.seat) })).toBe('illegal');
  });

  test('a deal is scored once, though its last card is sent twice and its player drops', async () => {
    const { link, seats } = await dealtTable();
    await playCards(seats, 39);
    const { seat, action } = nextCard(seats);
    seat.send(action);
    seat.send(action);
    seat.socket.close();
    await seat.closed;
    const back = await visitor(link, seat.token);
    expect(await back.refusalOf(action)).toBe('stale');
    expect(recordOf(back).deals).toHaveLength(1);
    back.send({ type: 'react', reaction: 'well-played' });
    const hearer = seats.find((one) => one !== seat);
    await until(() => hearer.updates.some(({ type }) => type === 'reaction'));
  });

  test('a bot stands in after the grace period, and the personal link takes the seat back', async () => {
    const { link, seats } = await dealtTable();
    const { seat: leaver } = nextCard(seats);
    const [{ you, table }, witness] = [leaver.view, seats.find((one) => one !== leaver)];
    leaver.socket.terminate();
    await until(() => witness.view.table.dealt.play.length === 1);
    const presences = witness.updates.flatMap((update) => update.seats?.[you]?.presence ?? []);
    expect([...new Set(presences)]).toEqual(['here', 'away', 'gone']);

    const back = (seats[you] = await visitor(link, leaver.token));
    const [played] = back.view.table.dealt.play;
    expect(back.view).toMatchObject({
      you,
      table: { dealt: { hand: table.dealt.hand.filter((card) => card !== played) } },
    });
    seats[you] = await visitor(link, leaver.token);
    expect(await back.closed).toBe(4100);
    await playCards(seats, 39);
    expect(recordOf(witness).deals[0].botPlayed).toEqual([0]);
  });

  test('the turn clock has a bot play the card', async () => {
    const { seats } = await dealtTable({ clock: 1 });
    expect(seats[0].view.timeLeft).toBeGreaterThan(0);
    await until(() => seats[0].view.table.dealt.play.length > 1);
    expect(seats[0].view.seats.map(({ presence }) => presence)).toEqual(['here', 'here', 'here', 'here']);
  });

  test('a table that everyone leaves stops, is unloaded, and waits in the store', async () => {
    const { link, seats } = await dealtTable({}, 1);
    await until(() => turnOf(seats[0].view.table.dealt) === 0);
    const spectator = await visitor(link);
    seats[0].socket.terminate();
    await until(() => spectator.view.seats[0].presence === 'gone');
    const entries = await readLog(storage, link.code);
    const label = labelOf(link.code);
    spectator.socket.terminate();
    await until(() => new RegExp(`${label}.*room unloaded`).test(server.log()));
    expect(await readLog(storage, link.code)).toEqual(entries);
    expect((await visitor(link, seats[0].token)).view.table).toEqual(seats[0].view.table);
  });

  test('in the lobby people choose seats, and only the host sets rules and starts', async () => {
    const link = await newRoom(server.url, { startAt: 0 });
    const [host, guest] = await seatVisitors(link, 2);
    const settings = { ...USUAL, startAt: 0, level: 2, rules: PRESETS.brasil };
    expect(await guest.refusalOf({ type: 'sit', name: 'Rui', seat: 0 })).toBe('seat-taken');
    expect(await guest.refusalOf({ type: 'settings', settings })).toBe('not-host');
    expect(await guest.refusalOf({ type: 'start' })).toBe('not-host');
    host.send({ type: 'sit', name: ' <b>Zé\u001b[2J</b> ', seat: 3 });
    host.send({ type: 'settings', settings });
    host.send({ type: 'start' });
    await until(() => guest.view.phase === 'playing');
    expect(guest.view).toMatchObject({ host: 3, you: 1, settings });
    expect(recordOf(guest).players.map(({ name, bot }) => [name, bot?.level])).toEqual([
      ['Bot 1', 2],
      ['P1', undefined],
      ['Bot 2', 2],
      ['<b>Zé\ufffd[2J</b>', undefined],
    ]);
    expect(await (await visitor(link)).refusalOf({ type: 'sit', name: 'Late' })).toBe('not-now');
  });

  test('a full table turns a fifth away, until somebody has gone', async () => {
    const link = await newRoom(server.url, { startAt: 0 });
    const [host] = await seatVisitors(link, 4);
    const fifth = await visitor(link);
    expect(await fifth.refusalOf({ type: 'sit', name: 'Eva' })).toBe('table-full');
    host.socket.terminate();
    await until(() => fifth.view.host === 1);
    fifth.send({ type: 'sit', name: 'Eva' });
    await until(() => fifth.view.you === 0);
  });

  test('only a poor hand gets a new deal, and the first card waits for everyone alike', async () => {
    const link = await newRoom(server.url, { rules: PRESETS.brasil });
    const seats = await seatVisitors(link, 4);
    await until(() => seats[0].view.table?.shuffle);
    // With the store's help, the last seat looks for randomness that gives seat 0, alone, a poor hand.
    const { secret, dealer } = JSON.parse((await readLog(storage, link.code)).at(-1));
    const randomnessWith = (last) =>
      ['a', 'b', 'c', last.toString(16)].map((value) => value.padStart(64, '0'));
    const poorWith = (last) =>
      [0, 1, 2, 3].filter((seat) => hasPoorHand(dealFrom(secret, randomnessWith(last), dealer), seat));
    let last = 0;
    while (poorWith(last).join() !== '0') last++;
    seats.forEach((seat, place) =>
      seat.send({ type: 'randomness', serial: 1, value: randomnessWith(last)[place] }),
    );
    await until(() => seats.every(({ view }) => view.table.dealt));
    expect(seats[1].view.table.dealt.deciding).toEqual([0, 1, 2, 3]);
    expect(await seats[1].refusalOf({ type: 'redeal', serial: 1 })).toBe('illegal');
    const { seat, action } = nextCard(seats);
    expect(await seat.refusalOf(action)).toBe('not-now');
    seats[0].send({ type: 'redeal', serial: 1 });
    await until(() => seats[1].view.table.shuffle);
    expect([recordOf(seats[1]).deals[0].redeal, seats[1].view.table.shuffle.dealer]).toEqual([0, dealer]);
  });

  test('ending a match needs everyone, and reveals the deal that it cuts short', async () => {
    const { seats } = await dealtTable();
    await playCards(seats, 5);
    for (const seat of seats.slice(1)) seat.send({ type: 'vote', motion: 'end', agrees: true });
    await until(() => seats[0].view.votes.length === 3);
    expect(await seats[1].refusalOf({ type: 'vote', motion: 'rematch', agrees: true })).toBe('stale');
    expect(seats[0].view.phase).toBe('playing');
    seats[0].send({ type: 'vote', motion: 'end', agrees: true });
    await until(() => seats[0].view.phase === 'over');
    const [{ isAbandoned, fault, revealed }] = verifyRecord(recordOf(seats[0]));
    expect([isAbandoned, fault, revealed.deal.play]).toEqual([
      true,
      undefined,
      seats[0].view.table.dealt.play,
    ]);
  });

  test('one person and three bots play a match and a rematch, and every deal is checked as fair', async () => {
    const player = autoPlayer(
      await newRoom(server.url, { startAt: 1, rules: { ...PRESETS.brasil, target: 2 } }),
    );
    await until(() => player.snapshot.view?.phase === 'over');
    player.client.send({ type: 'vote', motion: 'rematch', agrees: true });
    await until(() => player.snapshot.view.match === 2 && player.snapshot.view.phase === 'over');
    const { records } = player.snapshot;
    expect(records.map(({ match }) => scoreOf(match).winner === null)).toEqual([false, false]);
    expect(new Set(records.flatMap(({ checks }) => checks.map(({ verdict }) => verdict)))).toEqual(
      new Set(['fair']),
    );
  });

  test('a sum race: the server draws the numbers and the die, and a computer fills a lane', async () => {
    const handicaps = [{ ...NO_HANDICAP, min: 1, max: 3, cap: 3 }, NO_HANDICAP, NO_HANDICAP, NO_HANDICAP];
    const race = { game: 'race', length: 'short', racers: 3, skill: 'easy', handicaps, startAt: 2 };
    const seats = await seatVisitors(await newRoom(server.url, race), 2);
    const table = () => seats[0].view.table;
    await until(table);
    expect(table().setup.racers.map(({ name }) => name)).toEqual(['P0', 'P1', 'Bot']);
    expect(await seats[1].refusalOf({ type: 'show', serial: table().serial })).toBe('out-of-turn');
    expect(await seats[0].refusalOf({ type: 'answer', serial: table().serial, answer: 1 })).toBe('not-now');
    const shownToChild = [];
    for (;;) {
      await until(() => seats[0].view.phase === 'over' || table().dice.length % 3 < 2);
      if (seats[0].view.phase === 'over') break;
      const seat = table().dice.length % 3;
      seats[seat].send({ type: 'show', serial: table().serial });
      await until(() => table().numbers);
      const { numbers, serial } = table();
      if (seat === 0) shownToChild.push(numbers);
      seats[seat].send({ type: 'answer', serial, answer: sum(numbers) + seat });
      await until(() => table().serial > serial);
    }
    const { squares, winner } = replayRace(table().setup, table().dice);
    expect([squares[1], winner === 1 || winner === 3]).toEqual([0, true]);
    expect(table().dice.filter((die, turn) => turn % 3 === 0 && die === null)).toEqual([]);
    expect(shownToChild.filter((numbers) => numbers.length > 3 || Math.max(...numbers) > 3)).toEqual([]);
  });
});
