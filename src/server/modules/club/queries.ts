// Answers from a club's memory. Each reads only the files that it needs.
import { at } from '../../../core/lists.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { standingsOf, unrated, type Ladder } from '../../../events/club/ladder.ts';
import { membersOf, type MatchResult } from '../../../events/club/results.ts';
import { bySeat } from '../../../games/sueca/rules/seats.ts';
import type { ClubRefusal, Query } from '../../../online/club/actions.ts';
import type { Answer, ClubMatch, LadderRow, Person } from '../../../online/club/answers.ts';
import type { ReadFiles } from '../../room/module.ts';
import { answerAboutEvents } from './events/views.ts';
import { PAGE_SIZE, readAdded, readLadder, readRecords, readResults, readRivals } from './files.ts';
import { currentSeason, memberWith, rememberedAs, remembering } from './lookup.ts';
import { mayVoid } from './pad.ts';
import { named } from './records.ts';
import type { ClubMember, ClubState, Memory } from './state.ts';

const LADDER_ROWS = 500;
const LISTED_MATCHES = 25;
/** How far one request looks for a member's matches. */
const SEARCHED_MATCHES = 20 * PAGE_SIZE;
/** A slow phone must get an answer before it takes the line for dead. */
const RECORDS_LENGTH = 250_000;

type Asked<Type> = Extract<Query, { type: Type }>;
type Reading = (read: ReadFiles) => Promise<object>;

/** Those of them who are members now. */
function peopleAmong(state: ClubState, ids: readonly number[]): Person[] {
  return ids.flatMap((id) => memberWith(state, id) ?? []).map(({ id, name }) => ({ id, name }));
}

async function rank(read: ReadFiles, state: ClubState, of: Ladder, season: number): Promise<LadderRow[]> {
  const rated = await readLadder(read, of, season, state.memory.recent);
  const known = new Set(rated.flatMap(({ members }) => members));
  const listsEveryone = of === 'players' && season === currentSeason(state).number;
  const newcomers = listsEveryone ? state.members.filter(({ id }) => !known.has(id)) : [];
  const entrants = [
    ...rated.filter(({ members }) => members.every((id) => memberWith(state, id))),
    ...newcomers.map(({ id }) => unrated([id])),
  ];
  return standingsOf(entrants).map((row) => ({ ...row, members: peopleAmong(state, row.members) }));
}

/** After each match a crowd asks for the same two ladders, so this season's are kept until the club's next revision. */
const ranked = remembering<Memory, Map<Ladder, { revision: number; rows: LadderRow[] }>>(() => new Map());

async function ladder(
  read: ReadFiles,
  state: ClubState,
  { of, from = 0 }: Asked<'ladder'>,
  season: number,
): Promise<Answer<'ladder'>> {
  const cache = season === currentSeason(state).number ? ranked(state.memory) : undefined;
  const kept = cache?.get(of);
  const rows = kept?.revision === state.revision ? kept.rows : await rank(read, state, of, season);
  cache?.set(of, { revision: state.revision, rows });
  return { season, total: rows.length, rows: rows.slice(from, from + LADDER_ROWS) };
}

async function rivals(read: ReadFiles, state: ClubState, { id, name }: Person): Promise<Answer<'rivals'>> {
  const all = at(await readRivals(read, [id], state.memory.recent), 0);
  return {
    member: { id, name },
    rivals: all.flatMap((rivalry) =>
      peopleAmong(state, [rivalry.other]).map((other) => ({ ...rivalry, other })),
    ),
  };
}

function describe(state: ClubState, { seats, pad, isVoid = false, ...rest }: MatchResult): ClubMatch {
  return {
    ...rest,
    seats: bySeat((seat) =>
      typeof seats[seat] === 'number' ? rememberedAs(state, seats[seat]) : seats[seat],
    ),
    addedBy: pad ? rememberedAs(state, pad.by) : null,
    isVoid,
  };
}

async function matches(
  read: ReadFiles,
  state: ClubState,
  { before = Infinity, member }: Asked<'matches'>,
  asker: ClubMember | undefined,
): Promise<Answer<'matches'>> {
  const { count, recent } = state.memory;
  const last = Math.min(count, before - 1);
  const first = last + 1 - (member === undefined ? LISTED_MATCHES : SEARCHED_MATCHES);
  const results = (await readResults(read, state.memory, first, last))
    .filter((result) => member === undefined || membersOf(result).includes(member))
    .slice(-LISTED_MATCHES);
  const next = results.length === LISTED_MATCHES ? at(results, 0).number : first;
  return {
    matches: results.toReversed().map((result) => ({
      ...describe(state, result),
      mayVoid: asker !== undefined && recent.includes(result) && mayVoid(asker, result),
    })),
    next: next > 1 ? next : null,
  };
}

async function recorded(
  read: ReadFiles,
  state: ClubState,
  first: number,
  count: number,
): Promise<Answer<'match'>[]> {
  const results = await readResults(read, state.memory, first, first + count - 1);
  const files = await readRecords(read, results);
  return results.map((result, index) => {
    const match = describe(state, result);
    return { match, record: named(files[index], match) };
  });
}

async function records(read: ReadFiles, state: ClubState, from: number): Promise<Answer<'records'>> {
  let length = 0;
  const all = await recorded(read, state, from, 2 * PAGE_SIZE);
  return {
    matches: all.filter(({ record }, index) => (length += record.length) <= RECORDS_LENGTH || index === 0),
  };
}

function about({ settings, members, memory }: ClubState): Answer<'about'> {
  const [{ club: name, terms }, { count, seasons }] = [settings, memory];
  return { name, terms, members: members.length, matches: count, seasons: [...seasons] };
}

function roster({ members, removed }: ClubState, asker: ClubMember | undefined): Answer<'members'> {
  return {
    members: members.map(({ id, name, isFounder, since }) => ({ id, name, isFounder, since })),
    removed: asker?.isFounder ? removed.flatMap(({ id, name }) => (name === null ? [] : { id, name })) : [],
  };
}

export function answer(
  state: ClubState,
  query: Query,
  asker: ClubMember | undefined,
): Result<Reading, ClubRefusal> {
  switch (query.type) {
    case 'about':
      return ok(() => Promise.resolve(about(state)));
    case 'members':
      return ok(() => Promise.resolve(roster(state, asker)));
    case 'ladder': {
      const { season = currentSeason(state).number } = query;
      if (season > currentSeason(state).number) return fail('no-season');
      return ok((read) => ladder(read, state, query, season));
    }
    case 'rivals': {
      const member = memberWith(state, query.member);
      return member ? ok((read) => rivals(read, state, member)) : fail('no-member');
    }
    case 'matches':
      return ok((read) => matches(read, state, query, asker));
    case 'match':
      if (query.number > state.memory.count) return fail('no-match');
      return ok(async (read) => at(await recorded(read, state, query.number, 1), 0));
    case 'added':
      return ok(async (read) => ({
        number: (await readAdded(read, state.memory, query.id))?.number ?? null,
      }));
    case 'events':
    case 'event':
      return answerAboutEvents(state, query, asker);
    case 'records':
      return ok((read) => records(read, state, query.from));
  }
}
