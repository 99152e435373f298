import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomEnding } from '../../../../test/support/sueca.ts';
import { seededRandom } from '../../../core/random.ts';
import { getKernel, withTeam } from './kernel.ts';
import { nodesSearched, solve } from './solver.ts';
import { createTeamMemory, joinTeam } from './team.ts';

/** As a thread that has searched nothing itself. */
function solveAfresh(position, team, guess?) {
  getKernel().clearMemo();
  const before = nodesSearched();
  const value = withTeam(team, (meet) => {
    meet();
    return solve(position, { guess });
  });
  return { value, nodes: nodesSearched() - before };
}

test('values stay exact whichever moves are put off, and whichever notes are lost', () => {
  const team = joinTeam(createTeamMemory());
  let putOff = 0;
  fc.assert(
    fc.property(fc.nat(), fc.nat(3), fc.nat(90), (seed, played, guess) => {
      const random = seededRandom(seed);
      const hindered = {
        ...team,
        recallShared: (...key) => (random.between(0, 3) === 0 ? 0 : team.recallShared(...key)),
        claimMove: () => {
          const isFree = random.between(0, 1) === 0;
          if (!isFree) putOff++;
          return isFree;
        },
      };
      const position = randomEnding(seed, 7, played);
      const value = solve(position);
      expect([solveAfresh(position, hindered, guess).value, solveAfresh(position, hindered).value]).toEqual([
        value,
        value,
      ]);
    }),
    { numRuns: 60 },
  );
  expect(putOff).toBeGreaterThan(100);
});

test('a thread does not repeat what another has proved', () => {
  const [memory, position] = [createTeamMemory(), randomEnding(1, 8, 1)];
  const first = solveAfresh(position, joinTeam(memory));
  const second = solveAfresh(position, joinTeam(memory));
  expect(second.value).toBe(first.value);
  expect(second.nodes).toBeLessThan(first.nodes / 10);
});

test('a move has one claimant at a time', () => {
  const memory = createTeamMemory();
  const [ours, theirs] = [joinTeam(memory), joinTeam(memory)];
  expect([ours.claimMove(-7), theirs.claimMove(-7)]).toEqual([true, false]);
  ours.releaseMove(-7);
  expect(theirs.claimMove(-7)).toBe(true);
});
