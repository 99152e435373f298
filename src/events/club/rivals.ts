// A member's record against each other member, and beside them. Every match with a winner counts, bots or no bots.
import { sidesOf, type MatchResult } from './results.ts';

/** Matches won and lost, from the side of the member whose record it is. */
type Tally = readonly [won: number, lost: number];

export interface Rivalry {
  readonly other: number;
  readonly against: Tally;
  readonly beside: Tally;
}

/** The member's rivalries after these matches, the longest first. */
export function meetRivals(
  member: number,
  before: readonly Rivalry[],
  results: readonly MatchResult[],
): Rivalry[] {
  const all = new Map(before.map((rivalry) => [rivalry.other, rivalry]));
  for (const result of results) {
    const sides = sidesOf(result) ?? [];
    const own = sides.findIndex((side) => side.includes(member));
    if (own === -1) continue;
    for (const [place, side] of sides.entries())
      for (const other of side.filter((one) => one !== member)) {
        const rivalry = all.get(other) ?? { other, against: [0, 0], beside: [0, 0] };
        const role = place === own ? 'beside' : 'against';
        const [won, lost] = rivalry[role];
        all.set(other, { ...rivalry, [role]: own === 0 ? [won + 1, lost] : [won, lost + 1] });
      }
  }
  const length = ({ against, beside }: Rivalry): number => against[0] + against[1] + beside[0] + beside[1];
  return [...all.values()].toSorted((one, other) => length(other) - length(one) || one.other - other.other);
}
