// A match, named by its round and its pairs. That outlives a new draw, which may move it or swap its sides.
import { isSameMeeting, type Fixture, type Tournament } from '../../events/tournament/model.ts';
import { reversed, type Outcome } from '../../events/tournament/outcome.ts';
import type { Claim } from './protocol.ts';

export interface Meeting {
  readonly round: number;
  readonly a: number;
  readonly b: number;
}

export function meetingOf({ round, pair, opponent }: Omit<Claim, 'id'>): Meeting {
  return { round, a: pair, b: opponent };
}

export function fixtureAt({ rounds }: Tournament, meeting: Meeting): Fixture | undefined {
  return rounds[meeting.round]?.fixtures.find((fixture) => isSameMeeting(fixture, meeting));
}

/** From the side of the meeting's `a`, whichever way the pairs are seated. */
export function outcomeAt(tournament: Tournament, meeting: Meeting): Outcome | undefined {
  const { a, outcome } = fixtureAt(tournament, meeting) ?? {};
  return outcome && a !== meeting.a ? reversed(outcome) : outcome;
}

/** The same for either side. */
export function keyOf({ round, a, b }: Meeting): string {
  return [round, Math.min(a, b), Math.max(a, b)].join('-');
}
