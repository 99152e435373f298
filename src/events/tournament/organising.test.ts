import { describe, expect, test } from 'vitest';
import { startLedger, startTournament } from '../../../test/support/tournament.ts';
import { times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { applyActions } from './apply.ts';
import { withOutcome } from './changes.ts';
import { enterResults } from './enter-results.ts';
import { addPairActions } from './late-entry.ts';
import { isMatch } from './model.ts';
import { listResults } from './result-list.ts';
import { accountsOf, balanceOf } from './fees.ts';
import { applyChanges } from './ledger.ts';
import { listPairs } from './pair-list.ts';
import { drawPartners, readEntrants, readSingles } from './partners.ts';
import { drawAction } from './redraw.ts';
import { firstOutOfOrder, isMoment, seasonDates } from './season.ts';
import { dependantsOf, namesBefore, undoingOf } from './undo.ts';

describe('accounts', () => {
  const start = startTournament(3);
  const prices = [
    { label: 'Sócio', cents: 750 },
    { label: 'Convidado', cents: 1200 },
  ];
  const event = {
    ...start,
    pairs: start.pairs.map((pair, number) => ({ ...pair, prices: [[0, 1], [1, 7], undefined][number] })),
    fees: { per: 'player', prices },
    money: [
      { pair: 0, kind: 'fine', cents: 250, note: '' },
      { pair: 0, kind: 'payment', cents: 1000, note: '' },
      { pair: 2, kind: 'payment', cents: 2000, note: '' },
    ],
  };

  test('each payer has a price, and one that was removed gives way to the first', () => {
    expect(accountsOf(event).map(({ due }) => due)).toEqual([1200, 1950, -500]);
    expect(accountsOf({ ...event, fees: { per: 'pair', prices } }).map(({ entry }) => entry)).toEqual([
      750, 1200, 750,
    ]);
  });

  test('one pair’s credit pays no other’s debt', () => {
    expect(balanceOf(accountsOf(event))).toEqual({ paid: 3000, due: 3150, overpaid: 500 });
  });
});

describe('people', () => {
  test.each([
    'Zé e Rui (suplente: Tó)',
    'Zé e Rui - reserva Tó',
    'Zé e Rui [sub: Tó]',
    'Zé e Rui (Suplente Tó) ✅',
  ])('%s has a substitute, in a plain list or a numbered one', (line) => {
    const lines = [line, 'Ana e Bia', 'Os Reserva Especial'];
    for (const list of [lines, lines.map((text, index) => `${index + 1}. ${text}`)].slice(
      line.includes('✅') ? 1 : 0,
    ))
      expect(readEntrants(listPairs(list.join('\n'), 'pt-PT')).pairs).toEqual([
        { name: 'Zé e Rui', players: ['Zé', 'Rui'], substitute: 'Tó' },
        { name: 'Ana e Bia', players: ['Ana', 'Bia'] },
        { name: 'Os Reserva Especial', players: [] },
      ]);
  });

  test('a substitute does not make a repeated pair another', () => {
    const { pairs, problems } = readEntrants(
      listPairs('Zé e Rui\nAna e Bia\nLia e Gil\nZé e Rui (reserva: Tó)', 'en'),
    );
    expect([pairs.length, problems]).toEqual([3, [{ code: 'repeated-pair', line: 4, text: 'Zé e Rui' }]]);
  });

  test.each([
    'Zé\nRui\nAna Sá\nBia\nzé',
    'Inscritos para sábado:\n1 - Zé ✅\n2 - Rui\n3 - Ana Sá\n4 - Bia\n5 - zé\n6 -',
    'Nome;Telefone\nZé;912345678\nRui;\nAna Sá;913333333\nBia;\nzé;',
    'Nome;Apelido\nZé;\nRui;\nAna;Sá\nBia;\nzé;',
  ])('single players are read from %j, each once', (list) => {
    const { players, repeated } = readSingles(listPairs(list, 'pt-PT'));
    expect([players, repeated.map(({ text }) => text)]).toEqual([['Zé', 'Rui', 'Ana Sá', 'Bia'], ['zé']]);
  });

  test('a draw of partners places everybody once, and anybody can get anybody', () => {
    const singles = times(7, String);
    const draws = times(100, (seed) => drawPartners(seededRandom(String(seed)), singles));
    for (const pairs of draws)
      expect(pairs.flatMap(({ players, substitute = [] }) => players.concat(substitute)).toSorted()).toEqual(
        singles,
      );
    expect(new Set(draws.flat().map(({ players }) => players.toSorted().join())).size).toBe(21);
  });
});

describe('a season', () => {
  test('keeps the hall’s hour across a change of clocks and of year', () => {
    const season = { first: '2026-10-21T21:00', weekdays: [5, 2], roundsADay: 2, minutes: 200 };
    expect(seasonDates(season, 3)).toEqual(['2026-10-23T21:00', '2026-10-24T00:20', '2026-10-27T21:00']);
    expect(seasonDates({ ...season, first: '2026-12-31T20:00', weekdays: [], roundsADay: 1 }, 2)).toEqual([
      '2026-12-31T20:00',
      '2027-01-01T20:00',
    ]);
  });

  test('tells a whole moment from one half typed, and finds a round out of order', () => {
    expect(['2026-10-21T21:00', '0202-10-21T21:00', '2026-13-01T21:00', ''].map(isMoment)).toEqual([
      true,
      false,
      false,
      false,
    ]);
    expect(firstOutOfOrder(['2026-01-02T20:00', null, '2026-01-03T20:00', '2026-01-01T20:00'])).toBe(3);
    expect(firstOutOfOrder([null, '2026-01-02T20:00', '2026-01-02T20:00'])).toBeUndefined();
  });
});

describe('a history', () => {
  const made = (id, deed) => ({ id, by: { organiser: '' }, at: 0, ...deed });
  const after = (ledger, ...changes) => applyChanges(ledger, changes).value;
  const win = (id, round, a, b) =>
    made(id, { actions: [{ kind: 'result', round, a, b, outcome: { score: [4, 0] } }] });
  const rename = (id, name) =>
    made(id, { actions: [{ kind: 'edit-pair', pair: 0, entrant: { name, players: [] } }] });

  test('names what rests on a change, in the order in which to undo it', () => {
    const played = after(startLedger(4, { format: 'knockout' }), win('one', 0, 0, 3), win('two', 0, 1, 2));
    const ledger = after(
      played,
      made('draw', { actions: [drawAction(played).value] }),
      rename('name', 'A'),
      win('final', 1, 0, 1),
    );
    expect(dependantsOf(ledger, ['one']).map(({ id }) => id)).toEqual(['final', 'draw']);
    expect(dependantsOf(ledger, ['name'])).toEqual([]);
    const undone = after(
      ledger,
      ...['final', 'draw', 'one'].map((undoes) => made(`no ${undoes}`, { undoes })),
    );
    expect([undoingOf(undone, 'one').id, undoingOf(undone, 'two'), undone.rounds.length]).toEqual([
      'no one',
      undefined,
      1,
    ]);
  });

  test('gives each change the names of its own time', () => {
    const changes = [
      rename('a', 'A'),
      win('won', 0, 0, 3),
      made('back', { undoes: 'a' }),
      rename('b', 'B'),
      rename('c', 'C'),
    ];
    const found = namesBefore(after(startLedger(4, { format: 'knockout' }), ...changes));
    expect(changes.map(({ id }) => found.get(id).pairs[0].name)).toEqual([
      'Pair 0',
      'A',
      'Pair 0',
      'Pair 0',
      'B',
    ]);
  });
});

describe('a return leg', () => {
  const meetingsIn = ({ rounds }) =>
    rounds.flatMap(({ fixtures }) => fixtures.filter(isMatch).map(({ a, b }) => `${a} ${b}`));
  const late = { name: 'Late', players: [] };
  const withFirstResult = (event, round) =>
    withOutcome(event, round, event.rounds[round].fixtures.findIndex(isMatch), { score: [4, 1] });

  test.each([3, 4, 7, 10])(
    'has %i pairs meet once on each side, and a late pair too until it begins',
    (size) => {
      const start = withFirstResult(startTournament(size, { returnLeg: true }), 0);
      const joined = applyActions(start, addPairActions(start, late).value).value;
      for (const event of [start, joined]) {
        const count = event.pairs.length * (event.pairs.length - 1);
        expect([meetingsIn(event).length, new Set(meetingsIn(event)).size]).toEqual([count, count]);
      }
      expect(joined.rounds[0].fixtures).toContainEqual(start.rounds[0].fixtures.find(isMatch));
      expect(addPairActions(withFirstResult(start, start.rounds.length / 2), late).problem).toBe('no-place');
    },
  );

  test('a pasted score that two pairs had before is a second match only where the list has both', () => {
    const start = startTournament(3, { returnLeg: true });
    const entered = (event, lines) => enterResults(event, listResults(lines.join('\n')).value);
    const leg = ['Pair 1 4 x 2 Pair 2', 'Pair 0 4 x 2 Pair 1', 'Pair 0 4 x 2 Pair 2'];
    const half = applyActions(start, entered(start, leg).actions).value;
    expect(entered(half, leg)).toMatchObject({
      actions: [],
      problems: [{ code: 'same-as-earlier', line: 1 }],
    });
    expect([start, half].map((event) => entered(event, [...leg, ...leg]).actions.length)).toEqual([6, 3]);
    const whole = applyActions(start, entered(start, [...leg, ...leg]).actions).value;
    expect(entered(whole, [...leg, ...leg, ...leg])).toEqual({ actions: [], problems: [] });
  });
});
