import { times } from '../../src/core/lists.ts';
import { newTournament, withOutcome } from '../../src/events/tournament/changes.ts';
import { championsOf, drawNext } from '../../src/events/tournament/draw.ts';
import {
  DEFAULT_SETTINGS,
  winnerOf,
  type Settings,
  type Tournament,
} from '../../src/events/tournament/model.ts';
import type { Random } from '../../src/core/random.ts';

export function startTournament(size: number, settings: Partial<Settings> = {}): Tournament {
  return newTournament(
    '',
    times(size, (pair) => `Pair ${pair}`),
    { ...DEFAULT_SETTINGS, ...settings },
    'seed',
  );
}

/** Gives every open match a result: a random one, or without `random` a win for the better seed. */
export function playOpenMatches(start: Tournament, random?: Random): Tournament {
  let tournament = start;
  for (const [round, { fixtures }] of start.rounds.entries()) {
    for (const [index, fixture] of fixtures.entries()) {
      if (winnerOf(fixture) !== undefined) continue;
      const isFirst = random ? random.between(0, 1) === 0 : Number(fixture.a) < Number(fixture.b);
      const loser = random?.between(0, 3) ?? 0;
      tournament = withOutcome(tournament, round, index, isFirst ? [4, loser] : [loser, 4]);
    }
  }
  return tournament;
}

export function playToEnd(start: Tournament, random?: Random): Tournament {
  let tournament = playOpenMatches(start, random);
  while (championsOf(tournament) === undefined) tournament = playOpenMatches(drawNext(tournament), random);
  return tournament;
}
