import { at, times } from '../../src/core/lists.ts';
import type { Random } from '../../src/core/random.ts';
import { drawNext, newTournament, withOutcome } from '../../src/events/tournament/changes.ts';
import { isOver } from '../../src/events/tournament/draw.ts';
import { openLedger, type Ledger } from '../../src/events/tournament/ledger.ts';
import {
  DEFAULT_SETTINGS,
  isOpen,
  type Round,
  type Settings,
  type Tournament,
} from '../../src/events/tournament/model.ts';
import { entrantNamed } from '../../src/events/tournament/names.ts';
import { reversed, type Outcome } from '../../src/events/tournament/outcome.ts';
import { DEFAULT_REGULATION, type MatchRule } from '../../src/events/tournament/regulation.ts';

export function startTournament(
  size: number,
  settings: Partial<Settings> = {},
  regulation = DEFAULT_REGULATION,
): Tournament {
  const pairs = times(size, (pair) => entrantNamed(`Pair ${pair}`));
  return newTournament({
    name: '',
    seed: 'seed',
    pairs,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    regulation,
  });
}

export function startLedger(...setUp: Parameters<typeof startTournament>): Ledger {
  return openLedger(startTournament(...setUp));
}

/** A win for the first side. Margins are few, so that pairs often end level; a match of deals may be drawn. */
function winOf(match: MatchRule, stage: Round['stage'], random?: Random): Outcome {
  const upTo = (most: number): number => random?.between(0, most) ?? 0;
  if (match.kind === 'games') return { score: [match.target, upTo(match.target - 1)] };
  if (match.kind === 'sets') {
    const lost = upTo(match.sets - 1);
    return {
      score: [match.sets * match.target + upTo(1), lost * match.target + upTo(1)],
      sets: [match.sets, lost],
    };
  }
  const margin = 10 * (3 - upTo(3));
  const score = [60 * match.deals + margin, 60 * match.deals - margin] as const;
  return margin === 0 && stage === 'knockout' ? { score, playOff: 0 } : { score };
}

/** Gives every open match a result: a random one, or without `random` a win for the better seed. */
export function playOpenMatches(start: Tournament, random?: Random): Tournament {
  let tournament = start;
  for (const [round, { stage, fixtures }] of start.rounds.entries()) {
    for (const index of fixtures.keys()) {
      const fixture = at(fixtures, index);
      if (!isOpen(fixture, stage)) continue;
      const isFirst = random ? random.between(0, 1) === 0 : Number(fixture.a) < Number(fixture.b);
      const win = winOf(start.regulation.match, stage, random);
      tournament = withOutcome(tournament, round, index, isFirst ? win : reversed(win));
    }
  }
  return tournament;
}

export function playToEnd(start: Tournament, random?: Random): Tournament {
  let tournament = playOpenMatches(start, random);
  while (!isOver(tournament)) tournament = playOpenMatches(drawNext(tournament), random);
  return tournament;
}
