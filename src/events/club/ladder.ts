// A season's two ladders. Players are rated as teams of two, and each pair as one player of its own.
import { ordinal, rate, rating } from 'openskill';
import { at } from '../../core/lists.ts';
import { sidesOf, type MatchResult } from './results.ts';

export type Ladder = 'players' | 'pairs';

/** A ladder keeps this many, and forgets those who have gone longest without a match. */
export const MAX_RATED = 20_000;

/** Uncertainty may not grow in a match, so that a win never lowers a rating. */
const MODEL = { limitSigma: true };
/** What is shown is the cautious estimate, `mu - 3 sigma`, stretched so that everyone starts at 1000. */
const SCALE = { alpha: 20, target: 1000 };

export interface Rated {
  /** One member, or two in rising order. */
  readonly members: readonly number[];
  readonly mu: number;
  readonly sigma: number;
  readonly played: number;
  readonly won: number;
}

export interface Standing extends Pick<Rated, 'members' | 'played' | 'won'> {
  /** Shared by those who are level on rating, wins and matches. */
  readonly rank: number;
  readonly rating: number;
}

export function unrated(members: readonly number[]): Rated {
  return { members, ...rating(), played: 0, won: 0 };
}

function entrantsOf(ladder: Ladder, side: readonly number[]): number[][] {
  return ladder === 'pairs' ? [side.toSorted((a, b) => a - b)] : side.map((member) => [member]);
}

/** The ladder after these matches, with those who played last at the end. */
export function rateMatches(
  ladder: Ladder,
  before: readonly Rated[],
  results: readonly MatchResult[],
): Rated[] {
  const all = new Map(before.map((rated) => [rated.members.join(), rated]));
  for (const result of results) {
    const sides = result.isRated ? sidesOf(result) : undefined;
    if (sides === undefined) continue;
    const teams = sides.map((side) =>
      entrantsOf(ladder, side).map((members) => all.get(members.join()) ?? unrated(members)),
    );
    const skills = rate(teams, MODEL);
    for (const [place, team] of teams.entries())
      for (const [index, { members, played, won }] of team.entries()) {
        const { mu, sigma } = at(at(skills, place), index);
        all.delete(members.join());
        all.set(members.join(), { members, mu, sigma, played: played + 1, won: won + Number(place === 0) });
      }
  }
  return [...all.values()].slice(-MAX_RATED);
}

type Unranked = Omit<Standing, 'rank'>;

function compare(one: Unranked, other: Unranked): number {
  return other.rating - one.rating || other.won - one.won || one.played - other.played;
}

/** Best first. Of those who are level, the older members come first. */
export function standingsOf(entrants: readonly Rated[]): Standing[] {
  const rows = entrants
    .map(({ members, played, won, ...skill }) => {
      return { members, rating: Math.round(ordinal(skill, SCALE)), played, won };
    })
    .toSorted((one, other) => compare(one, other) || at(one.members, 0) - at(other.members, 0));
  let rank = 1;
  return rows.map((row, index) => {
    if (index > 0 && compare(at(rows, index - 1), row) !== 0) rank = index + 1;
    return { rank, ...row };
  });
}
