// What the tables of a live event may say, and what comes of it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reversed } from '../../src/events/tournament/outcome.ts';
import { accessOf } from '../../src/online/live/codes.ts';
import { unpack } from '../../src/online/live/feed.ts';
import { LIVE_LIMITS, markOf, settingsFor } from '../../src/online/live/protocol.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import { openingEntry } from '../../src/server/modules/log.ts';
import { changeOf } from '../support/live.ts';
import { memoryRoom } from '../support/memory-room.ts';
import { startLedger } from '../support/tournament.ts';

const [KEY, SECRETS] = ['a'.repeat(32), { seed: 'b'.repeat(32), salts: {} }];
const [WIN, OTHER] = [{ score: [4, 1] }, { score: [4, 2] }];

const feedIn = async (room) => unpack((await room.connect(newToken())).updates[0].feed);

async function openEvent() {
  const [ledger, room] = [startLedger(8), memoryRoom([openingEntry(settingsFor(KEY))])];
  const guest = await room.connect('phone');
  await guest.act({ type: 'publish', key: KEY, start: ledger.start, secrets: SECRETS });
  const { a, b } = ledger.rounds[0].fixtures[0];
  const claim = (pair, opponent, outcome, round = 0) => ({
    type: 'claim',
    pass: accessOf(SECRETS, ledger, pair).pass,
    claim: { id: newToken(), round, pair, opponent, outcome },
  });
  async function shown() {
    const { board, reports } = await feedIn(room);
    return [
      board.round.fixtures[0].outcome,
      reports.flatMap(({ words }) => words.map(({ outcome }) => outcome)),
    ];
  }
  const sync = (...changes) => guest.act({ type: 'sync', key: KEY, since: 0, mark: markOf(ledger), changes });
  const [ours, theirs] = [
    (outcome) => claim(a, b, outcome),
    (outcome) => claim(b, a, outcome && reversed(outcome)),
  ];
  return { ledger, room, a, b, act: guest.act, claim, ours, theirs, shown, sync };
}

test('a result counts once the other pair sends the same, and not before', async () => {
  const { act, ours, theirs, shown } = await openEvent();
  const steps = [
    [ours(WIN), [undefined, [WIN]]],
    [ours(WIN), [undefined, [WIN]]],
    [ours(), [undefined, []]],
    [ours(WIN), [undefined, [WIN]]],
    [theirs(), [undefined, [WIN, undefined]]],
    [ours(OTHER), [undefined, [OTHER]]],
    [theirs(WIN), [undefined, [OTHER, WIN]]],
    [ours(WIN), [WIN, []]],
  ];
  for (const [request, expected] of steps)
    expect([await act(request), await shown()]).toEqual([undefined, expected]);
});

test('a confirmation that is sent again does not bring back a result that the organiser cleared', async () => {
  const { a, b, act, ours, theirs, shown, sync } = await openEvent();
  const both = [ours(WIN), theirs(WIN)];
  for (const request of both) await act(request);
  await sync(changeOf([{ kind: 'result', round: 0, a, b, was: WIN }]));
  for (const request of both) await act(request);
  expect(await shown()).toEqual([undefined, []]);
});

test('a pair speaks only for itself, of its own matches, within the regulation and the limits', async () => {
  const { ledger, room, a, b, act, claim, ours, theirs } = await openEvent();
  const { length } = room.lines;
  expect(await act({ ...theirs(WIN), pass: ours().pass })).toBe('wrong-code');
  expect(await act(claim(a, b, WIN, 1))).toBe('no-such-match');
  expect(await act(ours({ score: [2, 2] }))).toBe('impossible');
  expect(await act({ type: 'dismiss', key: ours().pass, claims: [] })).toBe('wrong-key');
  expect(room.lines).toHaveLength(length);

  for (let count = 0; count < LIVE_LIMITS.answers; count++) expect(await act(ours(WIN))).toBeUndefined();
  expect(await act(ours(OTHER))).toBe('too-many-answers');
  const answers = [];
  for (let round = 1; round <= LIVE_LIMITS.waiting; round++) {
    const match = ledger.rounds[round].fixtures.find((one) => one.a === a || one.b === a);
    answers.push(await act(claim(a, match.a + match.b - a, WIN, round)));
  }
  expect(answers.filter(Boolean)).toEqual(['too-many-waiting']);
});

test('a long log gives way to its state, and keeps what waits for an answer', async () => {
  const { room, act, ours, theirs, shown, sync } = await openEvent();
  await act(ours(WIN));
  for (let count = 0; count < 510; count++) await sync(changeOf([{ kind: 'name', name: `Name ${count}` }]));
  expect(room.lines.length).toBeLessThan(20);
  expect(await feedIn(memoryRoom([...room.lines]))).toEqual(await feedIn(room));
  await act(theirs(WIN));
  expect(await shown()).toEqual([WIN, []]);
});

test('a log of the first version opens, with its result, its dispute and its replaced code', async () => {
  const entries = JSON.parse(readFileSync('test/fixtures/live-log-v1.json', 'utf8'));
  const room = memoryRoom(entries.map((entry) => JSON.stringify(entry)));
  const { board, reports } = await feedIn(room);
  expect([board.name, board.round.fixtures[0].outcome]).toEqual(['São João', WIN]);
  expect(reports).toMatchObject([{ table: 2, words: [{ outcome: OTHER }, {}] }]);
  const guest = await room.connect('organiser');
  await guest.act({ type: 'sync', key: 'd'.repeat(32), since: 0, mark: '', changes: [] });
  expect(guest.updates.at(-1)).toMatchObject({ isLast: true, secrets: { salts: { 1: 'c'.repeat(32) } } });
});
