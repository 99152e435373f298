import { expect, test } from 'vitest';
import { playToEnd, startTournament } from '../../../test/support/tournament.ts';
import { LANGUAGES } from '../../core/language.ts';
import { seededRandom } from '../../core/random.ts';
import { boardOf } from '../../events/tournament/board.ts';
import { finalRanking } from '../../events/tournament/final-ranking.ts';
import { PRESETS } from '../../events/tournament/presets.ts';
import { explainPlacing } from './placings.ts';
import { describeRegulation } from './regulation.ts';

test('a placing names its neighbours, the figures and a penalty', () => {
  const penalties = [{ pair: 0, points: 3, scored: 1, reason: 'Late' }];
  const ended = { ...playToEnd(startTournament(4)), penalties };
  expect(explainPlacing(ended, finalRanking(ended)[0], 'en')).toEqual([
    'Ahead of Pair 1 on a tie-break (head to head: 3 against 0).',
    'Penalty of 3 table points and 1 game: Late',
  ]);
});

test.each(Object.entries(PRESETS))('under %s, every placing has a reason, in every language', (_, preset) => {
  const ended = playToEnd(startTournament(13, preset.settings, preset.regulation), seededRandom(1));
  const board = boardOf(ended);
  for (const language of LANGUAGES) {
    const reasons = [...board.tables.flat(), ...board.placings].map((row) =>
      explainPlacing(board, row, language).join(' '),
    );
    const clauses = describeRegulation(preset, language).flatMap(({ lines }) => lines);
    expect(
      [...reasons, ...clauses].filter((text) => !text.endsWith('.') || /undefined|NaN/.test(text)),
    ).toEqual([]);
  }
});
