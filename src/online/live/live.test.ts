import { expect, test } from 'vitest';
import { startLedger, startTournament } from '../../../test/support/tournament.ts';
import { seededRandom } from '../../core/random.ts';
import { basisOf } from '../../events/tournament/apply.ts';
import { boardOf } from '../../events/tournament/board.ts';
import { drawNext, withOutcome } from '../../events/tournament/changes.ts';
import { isOver, nextRounds } from '../../events/tournament/draw.ts';
import { applyChanges } from '../../events/tournament/ledger.ts';
import { byesOf, FORMATS, isMatch, isOpen, pairsIn } from '../../events/tournament/model.ts';
import { entrantNamed } from '../../events/tournament/names.ts';
import { catchUp, changeIdOf } from './catch-up.ts';
import { accessOf, formatCode, parseCode } from './codes.ts';
import { pack, unpack } from './feed.ts';
import { formatEventLink, parseEventLink } from './links.ts';
import { outcomeAt } from './meeting.ts';
import { outlookOf } from './outlook.ts';
import { lastMatchOf } from './pairings.ts';
import { patched, patchOf } from './patch.ts';

const [CODE, TOKEN] = ['0123456789abcdef', 'a'.repeat(32)];
const overTheWire = (value) => JSON.parse(JSON.stringify(value));
const feedOf = (tournament, claims = []) => unpack(overTheWire(pack(tournament, claims, 0)));
const changeOf = (id, ...actions) => ({ id, by: { organiser: '' }, at: 0, actions });
const after = (ledger, ...changes) => applyChanges(ledger, changes).value;
const result = ({ rounds }, index, score, was) => {
  const { a, b } = rounds[0].fixtures[index];
  return { kind: 'result', round: 0, a, b, outcome: { score }, was };
};

/** Every state that an event goes through. */
function* statesOf(start) {
  const random = seededRandom(1);
  let tournament = start;
  for (yield tournament; !isOver(tournament); yield tournament) {
    const round = tournament.rounds.findIndex(({ stage, fixtures }) =>
      fixtures.some((one) => isOpen(one, stage)),
    );
    const { stage, fixtures = [] } = tournament.rounds[round] ?? {};
    const index = fixtures.findIndex((one) => isOpen(one, stage));
    const score = [4, random.between(0, 3)].toSorted(() => random.between(0, 1) - 0.5);
    tournament = round === -1 ? drawNext(tournament) : withOutcome(tournament, round, index, { score });
  }
}

test.each(FORMATS)(
  '%s: a phone that has only patches shows the board, and each pair its next match',
  (format) => {
    let [sent, held] = [null, null];
    for (const tournament of statesOf(startTournament(11, { format, thirdPlace: true }))) {
      const packed = pack(tournament, [], 0);
      [sent, held] = [packed, patched(held, overTheWire(patchOf(sent, packed)))];
      const feed = unpack(held);
      const { tables, ...board } = overTheWire(boardOf(tournament));
      expect(feed.board).toMatchObject(board);
      expect({ tables }).toMatchObject({ tables: feed.board.tables });
      const drawnNext = pairsIn(nextRounds(tournament).flatMap(({ fixtures }) => fixtures));
      for (const pair of tournament.pairs.keys()) {
        const next = tournament.rounds.findIndex(({ stage, fixtures }) =>
          fixtures.some((one) => isOpen(one, stage) && pairsIn([one]).includes(pair)),
        );
        const { matches, idle } = outlookOf(feed, pair);
        expect(matches.map(({ round }) => round)).toEqual(next === -1 ? [] : [next]);
        expect(idle === 'finished' && drawnNext.includes(pair)).toBe(false);
      }
    }
  },
);

test('a postponed match stays on its pairs’ phones, after their next', () => {
  let tournament = startTournament(6);
  for (const [round, index] of [
    [0, 0],
    [0, 1],
    [1, 0],
  ])
    tournament = withOutcome(tournament, round, index, { score: [4, 0] });
  const [late, due] = [tournament.rounds[0].fixtures[2], pairsIn(tournament.rounds[1].fixtures.slice(1))];
  const pair = pairsIn([late]).find((one) => due.includes(one));
  expect(outlookOf(feedOf(tournament), pair).matches.map(({ round }) => round)).toEqual([1, 0]);
});

test('a walkover in a round to come is not a pair’s last result', () => {
  const start = startLedger(6);
  const [{ a }, { fixtures }] = [start.rounds[0].fixtures[0], start.rounds[4]];
  const leaver = pairsIn(fixtures.filter((one) => pairsIn([one]).includes(a))).find((pair) => pair !== a);
  const ledger = after(start, changeOf('left', result(start, 0, [4, 1]), { kind: 'withdraw', pair: leaver }));
  expect(lastMatchOf(ledger, a)).toMatchObject([{ round: 0, outcome: { score: [4, 1] } }]);
});

test('catching up keeps both sides’ work, and tells of each overlap', () => {
  const base = startLedger(8);
  const payment = { kind: 'money', money: { pair: 0, kind: 'payment', cents: 500, note: '' } };
  const late = (name) => ({ kind: 'add-pair', pair: 8, entrant: entrantNamed(name), group: 0 });
  const server = after(
    base,
    changeOf('s1', result(base, 0, [4, 1]), result(base, 1, [4, 2]), result(base, 2, [0, 4])),
    changeOf('s2', payment, late('Theirs')),
  );
  const ours = [
    changeOf('other', result(base, 0, [4, 3])),
    changeOf('same', result(base, 1, [4, 2])),
    changeOf('new', result(base, 3, [4, 0])),
    changeOf('paid', payment),
    changeOf('added', late('Ours')),
  ];
  const { ledger, conflicts } = catchUp(server, 0, ours);
  expect(ledger.rounds[0].fixtures.map(({ outcome }) => outcome.score.join())).toEqual([
    '4,3',
    '4,2',
    '0,4',
    '4,0',
  ]);
  expect(conflicts.map((conflict) => [changeIdOf(conflict), conflict.kind])).toEqual([
    ['other', 'replaced'],
    ['paid', 'twice'],
    ['added', 'set-aside'],
  ]);
});

test('a round drawn without a network stands, unless it would erase a result', () => {
  const start = startLedger(4, { format: 'swiss' });
  const base = after(start, changeOf('played', result(start, 0, [4, 1]), result(start, 1, [4, 2])));
  const [drawn] = nextRounds(base);
  const draw = (id, round) => changeOf(id, { kind: 'draw', from: 1, rounds: [round], basis: basisOf(base) });
  const corrected = after(base, changeOf('corrected', result(base, 0, [1, 4], { score: [4, 1] })));
  const blind = catchUp(corrected, 1, [draw('ours', drawn)]);
  expect([blind.ledger.rounds[1], blind.conflicts[0].kind]).toEqual([drawn, 'drawn-blind']);

  const meeting = { round: 1, ...drawn.fixtures[0] };
  const played = changeOf('table', { kind: 'result', ...meeting, outcome: { score: [4, 0] } });
  const erasing = catchUp(after(base, draw('theirs', drawn), played), 1, [
    draw('ours', base.start.rounds[0]),
  ]);
  expect([outcomeAt(erasing.ledger, meeting), erasing.conflicts[0].kind]).toEqual([
    { score: [4, 0] },
    'set-aside',
  ]);
});

test('a code is read as people type it, and those who replace a pair get another', () => {
  expect(['k7m 2qx', ' K7M–2QX. ', 'oIl-000', 'K7M-2Q', 'K7M-2QU'].map(parseCode)).toEqual([
    'K7M2QX',
    'K7M2QX',
    '011000',
    undefined,
    undefined,
  ]);
  const [ledger, secrets] = [startLedger(4), { seed: TOKEN, salts: {} }];
  const codeAfter = (kind) =>
    accessOf(secrets, after(ledger, changeOf(kind, { kind, pair: 1, entrant: entrantNamed('New') })), 1).code;
  // Sheets that have been printed must go on working in every later version.
  expect(formatCode(accessOf(secrets, ledger, 1).code)).toBe('8Q6-Q0G');
  expect(codeAfter('edit-pair')).toBe(accessOf(secrets, ledger, 1).code);
  expect(codeAfter('replace-pair')).not.toBe(codeAfter('edit-pair'));
});

test.each([
  ['', { kind: 'public' }],
  ['/painel', { kind: 'projector' }],
  [`/dupla/1/${TOKEN}`, { kind: 'pair', pair: 0, pass: TOKEN }],
  [`/organizar/${TOKEN}`, { kind: 'organiser', key: TOKEN }],
])('the link that ends in "%s" is found in a message', (ending, door) => {
  const address = { base: 'https://club.example/tento/', code: CODE };
  const link = `https://club.example/tento/#/evento/${CODE}${ending}`;
  expect(formatEventLink(address, door)).toBe(link);
  expect(parseEventLink(`Hoje às 21h: (${link}). Venham!`)).toEqual({ ...address, door });
  expect(parseEventLink(link.slice(0, -1))).toBeUndefined();
});

test('a pair that rests next is told so once its own match is over', () => {
  const start = startTournament(5);
  const [pair] = byesOf(start.rounds[1]);
  const tables = start.rounds[0].fixtures.flatMap((fixture, index) =>
    isMatch(fixture) ? [{ ...fixture, index }] : [],
  );
  const restAfter = (isOwn) => {
    const { index } = tables.find(({ a, b }) => [a, b].includes(pair) === isOwn);
    return outlookOf(feedOf(withOutcome(start, 0, index, { score: [4, 1] })), pair).rest?.index;
  };
  expect([restAfter(false), restAfter(true)]).toEqual([undefined, 1]);
});
