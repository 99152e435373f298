import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  playOpenMatches,
  playToEnd,
  startLedger,
  startTournament,
} from '../../../test/support/tournament.ts';
import { seededRandom } from '../../core/random.ts';
import { applyActions } from './apply.ts';
import { countResults, drawNext, withdraw } from './changes.ts';
import { finalRanking } from './final-ranking.ts';
import { addPairActions, isRedrawnForLatePair } from './late-entry.ts';
import { applyChange, applyChanges, historyOf } from './ledger.ts';
import { isMatch, pairsIn } from './model.ts';
import { entrantNamed } from './names.ts';
import { PRESETS } from './presets.ts';
import { drawAction } from './redraw.ts';
import { changeSchema, tournamentSchema } from './schemas.ts';

const stamp = (id) => ({ id, by: { organiser: 'Desk' }, at: 0 });
const doing = (id, ...actions) => ({ ...stamp(id), actions });
const undoing = (id, undoes) => ({ ...stamp(id), undoes });
const result = (a, b, score, was?) => ({
  kind: 'result',
  round: 0,
  a,
  b,
  outcome: { score },
  was: was && { score: was },
});

describe('changes', () => {
  const start = startLedger(4, { format: 'knockout' });
  const played = applyChanges(start, [
    doing('1', result(0, 3, [4, 1])),
    doing('2', result(2, 1, [4, 2])),
  ]).value;
  const draw = doing('3', drawAction(played).value);
  const drawn = applyChange(played, draw).value;

  test('replay the same after a wire, and twice is once', () => {
    const sent = drawn.changes.map((change) => v.parse(changeSchema, JSON.parse(JSON.stringify(change))));
    expect(applyChanges(start, [...sent, ...sent]).value).toEqual(drawn);
    expect(drawn.rounds[1].fixtures).toEqual([{ a: 0, b: 2 }]);
  });

  test('made on an older copy are refused, whole', () => {
    const corrected = applyChange(played, doing('4', result(3, 0, [4, 1], [1, 4]))).value;
    expect(
      [draw, doing('5', { kind: 'name', name: 'Cup' }, result(0, 3, [4, 0]))].map(
        (change) => applyChange(corrected, change).problem,
      ),
    ).toEqual(['draw-outdated', 'result-changed']);
  });

  test('are undone and redone, unless a later one rests on them', () => {
    expect(applyChange(drawn, undoing('4', '1')).problem).toBe('built-upon');
    const undone = applyChanges(drawn, [undoing('4', '3'), undoing('5', '1')]).value;
    expect([
      undone.rounds.length,
      countResults(undone),
      applyChange(undone, undoing('6', '1')).problem,
    ]).toEqual([1, 1, 'already-undone']);
    const redone = applyChanges(undone, [undoing('6', '5'), undoing('7', '4')]).value;
    expect({ ...redone, changes: [] }).toEqual({ ...drawn, changes: [] });
    expect(
      historyOf(redone)
        .map(({ effect }) => effect)
        .join(),
    ).toBe('redone,redone,undone,undone,done,done,done');
  });

  test.each([
    [result(0, 1, [4, 0]), 'no-such-match'],
    [result(0, 3, [2, 2], [4, 1]), 'no-winner'],
    [{ kind: 'withdraw', pair: 4 }, 'no-such-pair'],
    [{ kind: 'edit-pair', pair: 0, entrant: entrantNamed('pair  1') }, 'name-taken'],
    [{ kind: 'regulation', regulation: PRESETS.league.regulation }, 'match-fixed'],
    [{ kind: 'settings', settings: PRESETS.simple.settings }, 'format-fixed'],
    [{ kind: 'lift-penalty', penalty: { pair: 0, points: 1, scored: 0, reason: '' } }, 'no-such-entry'],
  ])('%j is refused as %s', (action, refusal) => {
    expect(applyActions(played, [action]).problem).toBe(refusal);
  });
});

describe('a late pair', () => {
  const joined = (tournament, name = 'Late') =>
    applyActions(tournament, addPairActions(tournament, entrantNamed(name)).value).value;
  const resultsOf = ({ rounds }) =>
    rounds
      .flatMap(({ fixtures }, round) =>
        fixtures.flatMap((one) =>
          one.outcome
            ? [
                [
                  round,
                  ...(one.a < one.b
                    ? [one.a, one.b, ...one.outcome.score]
                    : [one.b, one.a, ...one.outcome.score.toReversed()]),
                ].join(),
              ]
            : [],
        ),
      )
      .toSorted();

  test('meets all of its group once, and moves no result', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 3, max: 16 }),
        fc.constantFrom('round-robin', 'groups'),
        fc.nat(8),
        fc.integer({ min: 1, max: 3 }),
        (size, format, begun, late) => {
          const start = startTournament(size, { format });
          const { rounds } = playOpenMatches(
            { ...start, rounds: start.rounds.slice(0, begun) },
            seededRandom(size),
          );
          const before = { ...start, rounds: [...rounds, ...start.rounds.slice(begun)] };
          const after = ['X', 'Y', 'Z'].slice(0, late).reduce(joined, before);
          const meetings = after.rounds.flatMap(({ fixtures }) =>
            fixtures.filter(isMatch).map(({ a, b }) => [Math.min(a, b), Math.max(a, b)].join()),
          );
          const owed = after.groups.flatMap((group) =>
            group.flatMap((a) => group.flatMap((b) => (a < b ? [[a, b].join()] : []))),
          );
          expect([meetings.toSorted(), resultsOf(after), v.is(tournamentSchema, after)]).toEqual([
            owed.toSorted(),
            resultsOf(before),
            true,
          ]);
        },
      ),
    );
  });

  test.each(['round-robin', 'groups', 'swiss'])(
    'moves nobody from a table of the first round: %s',
    (format) => {
      for (let size = 3; size <= 13; size++) {
        let event = startTournament(size, { format });
        for (const name of ['X', 'Y', 'Z']) {
          const seated = event.rounds[0].fixtures.filter(isMatch);
          event = joined(event, name);
          expect(event.rounds[0].fixtures.filter(isMatch).slice(0, seated.length)).toEqual(seated);
        }
      }
    },
  );

  test('needs no more rounds than if it had been there from the start, until a result is in', () => {
    expect([5, 6].map((size) => joined(startTournament(size)).rounds.length)).toEqual([5, 7]);
  });

  test('is known to change the rounds to come only once an even group has begun', () => {
    const begun = (size) => {
      const start = startTournament(size);
      return { ...start, rounds: start.rounds.with(0, playOpenMatches(start).rounds[0]) };
    };
    const events = [begun(6), begun(5), startTournament(6), playOpenMatches(startTournament(6))];
    expect(events.map((event) => isRedrawnForLatePair(event, 0))).toEqual([true, false, false, false]);
  });

  test('takes a bye of a knockout’s first round, or else has no place', () => {
    expect(joined(startTournament(6, { format: 'knockout' })).rounds[0].fixtures).toContainEqual({
      a: 1,
      b: 6,
    });
    const full = playOpenMatches(startTournament(8, { format: 'knockout' }));
    expect(addPairActions(full, entrantNamed('Late')).problem).toBe('no-place');
  });

  test('joins a Swiss at its next round', () => {
    const { rounds } = drawNext(joined(playOpenMatches(startTournament(6, { format: 'swiss' }))));
    expect(rounds.map(({ fixtures }) => pairsIn(fixtures).length)).toEqual([6, 7]);
  });
});

test('pairs that share a rank share its prizes, and the last prize is for a pair that stayed', () => {
  const prizes = [1, 3, 4, 'last'].map((place) => ({ place, label: String(place) }));
  const given = (start) =>
    finalRanking(playToEnd({ ...start, prizes })).map((row) => `${row.rank}:${row.prizes.join('+')}`);
  expect(given(startTournament(4, { format: 'knockout' }))).toEqual([
    '1:1',
    '2:',
    '3:3+4+last',
    '3:3+4+last',
  ]);
  expect(given(withdraw(startTournament(4), 3))).toEqual(['1:1', '2:', '3:3+last', '4:4']);
});
