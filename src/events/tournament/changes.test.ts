import { expect, test } from 'vitest';
import { playOpenMatches, startTournament } from '../../../test/support/tournament.ts';
import { drawNext, reinstate, withdraw, withOutcome } from './changes.ts';
import { firstStaleRound } from './redraw.ts';

const league = startTournament(4);
// Pair 3 stands still in the circle, as the second side of each round's first match.
const missedThenPlayed = withOutcome(withOutcome(league, 0, 0, { score: [0, null] }), 1, 0, {
  score: [1, 4],
});

test('a withdrawal switched off takes its walkovers back, and leaves an earlier absence', () => {
  for (const before of [league, missedThenPlayed, withOutcome(league, 2, 0, { score: [0, null] })])
    expect(reinstate(withdraw(before, 3), 3)).toEqual(before);
});

test('its match against a pair that is still out goes the other way', () => {
  expect(reinstate(withdraw(withdraw(league, 3), 0), 3)).toEqual(withdraw(league, 0));
});

test('a withdrawal stored by the first release keeps the absences before the pair last played', () => {
  const stored = { ...withdraw(missedThenPlayed, 3), withdrawals: [{ pair: 3, after: 3 }] };
  expect(reinstate(stored, 3)).toEqual(missedThenPlayed);
});

test('a round that was drawn from the walkover is stale', () => {
  const final = drawNext(playOpenMatches(withdraw(startTournament(4, { format: 'knockout' }), 0)));
  const back = reinstate(final, 0);
  expect(firstStaleRound(final, back)).toBe(1);
});
