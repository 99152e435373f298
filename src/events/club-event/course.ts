// What an event does by itself: it draws its rounds, and says which matches should have a table now.
import { at, sum } from '../../core/lists.ts';
import { byPair, type ByPair } from '../../games/sueca/rules/seats.ts';
import { drawTables, isSettled, type DuplicateTable } from '../duplicate/rounds.ts';
import { hasLeft, plannedRounds } from '../tournament/draw.ts';
import { awaitsPlayOff, isMatch, isOpen, winnerOf, type Tournament } from '../tournament/model.ts';
import type { Outcome } from '../tournament/outcome.ts';
import { drawAction } from '../tournament/redraw.ts';
import type { MatchRule } from '../tournament/regulation.ts';
import type { Change } from './changes.ts';
import { phaseOf, presentPairs, type ClubEvent, type EventTable } from './model.ts';

export type Meeting = Pick<EventTable, 'round' | 'a' | 'b' | 'isPlayOff'>;

/** What both the club and its members know of how an event stands. */
interface Course {
  readonly tournament?: Tournament | undefined;
  readonly duplicate?: { readonly withdrawn: readonly number[] } | undefined;
}

export function isSameMeeting(one: Meeting, other: Meeting): boolean {
  return (
    one.round === other.round && one.a === other.a && one.b === other.b && one.isPlayOff === other.isPlayOff
  );
}

function openMatches({ rounds }: Tournament): Meeting[] {
  return rounds.flatMap(({ stage, fixtures }, round) =>
    fixtures
      .filter(isMatch)
      .filter((match) => isOpen(match, stage))
      .map((match) => ({ round, a: match.a, b: match.b, isPlayOff: awaitsPlayOff(match, stage) })),
  );
}

/** Every match that has been drawn and still needs playing, the earliest first. */
export function openMeetings({ tournament, duplicate, isCancelled }: ClubEvent): Meeting[] {
  if (isCancelled) return [];
  if (tournament) return openMatches(tournament);
  return (duplicate?.rounds ?? []).flatMap((tables, round) =>
    tables.filter((table) => !isSettled(table)).map(({ a, b }) => ({ round, a, b, isPlayOff: false })),
  );
}

/** A league's match does not wait for its round, only for both pairs to have played their earlier ones. */
export function meetingsToSeat(event: ClubEvent): Meeting[] {
  const busy = new Set(event.tables.flatMap(({ a, b }) => [a, b]));
  return openMeetings(event).filter(({ a, b }) => {
    const isFree = !busy.has(a) && (b === null || !busy.has(b));
    busy.add(a).add(b);
    return isFree;
  });
}

export function drawnTable(
  { duplicate }: ClubEvent,
  { round, a }: Pick<Meeting, 'round' | 'a'>,
): DuplicateTable | undefined {
  return duplicate?.rounds[round]?.find((table) => table.a === a);
}

/** Enters a table's result: a whole outcome, or who won the play-off of the one that stands. */
export function resultChange(
  { tournament }: ClubEvent,
  { round, a, b }: Meeting,
  news: Partial<Outcome>,
): Change {
  const was = tournament?.rounds[round]?.fixtures.find((fixture) => fixture.a === a)?.outcome;
  const outcome = { ...was, ...news };
  if (b === null || outcome.score === undefined) throw new RangeError('the table has no match to decide');
  return {
    kind: 'amended',
    actions: [{ kind: 'result', round, a, b, was, outcome: { ...outcome, score: outcome.score } }],
  };
}

export function isWithdrawn({ tournament, duplicate }: Course, pair: number): boolean {
  return tournament ? hasLeft(tournament, pair) : duplicate?.withdrawn.includes(pair) === true;
}

/** Whether a pair has a match to come, or may yet be drawn for one. */
export function mayPlayOn(event: Course, pair: number): boolean {
  const { tournament, duplicate } = event;
  if (isWithdrawn(event, pair)) return false;
  if (tournament === undefined) return duplicate !== undefined;
  const plays = ({ a, b }: { a: number | null; b: number | null }): boolean => a === pair || b === pair;
  if (openMatches(tournament).some(plays)) return true;
  const [{ rounds, settings }, toCome] = [
    tournament,
    plannedRounds(tournament).length - tournament.rounds.length,
  ];
  const last = at(rounds, rounds.length - 1);
  if (toCome === 0 || last.stage === 'league') return toCome > 0;
  return last.fixtures.some(
    (fixture) => winnerOf(fixture) === pair || (plays(fixture) && toCome === 1 && settings.thirdPlace),
  );
}

export function withdrawal({ tournament }: ClubEvent, pair: number, isOut: boolean): Change {
  if (tournament === undefined) return { kind: 'withdrew', pair, isOut };
  return { kind: 'amended', actions: [{ kind: isOut ? 'withdraw' : 'reinstate', pair }] };
}

export function nextDraw(event: ClubEvent): Change | undefined {
  const { tournament, duplicate } = event;
  if (phaseOf(event) !== 'playing') return undefined;
  const draw = tournament && drawAction(tournament);
  if (draw?.ok) return { kind: 'amended', actions: [draw.value] };
  if (duplicate === undefined || duplicate.revealed < duplicate.rounds.length) return undefined;
  return { kind: 'drawn', tables: drawTables(presentPairs(event), duplicate.rounds.length) };
}

/** From the figures of each match played at a table, which are card points or games. Undefined while sets remain. */
export function outcomeOf(rule: MatchRule, played: readonly ByPair<number>[]): Outcome | undefined {
  const score = byPair((side) => sum(played.map((figures) => figures[side])));
  if (rule.kind !== 'sets') return { score };
  const sets = byPair((side) => played.filter((games) => games[side] >= rule.target).length);
  return Math.max(...sets) < rule.sets ? undefined : { score, sets };
}
