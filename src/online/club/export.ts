// A whole club in one file. It has no key and no link, so it lets nobody in.
import * as v from 'valibot';
import { ok, type Result } from '../../core/result.ts';
import { formatFile, versioned } from '../../core/versioned.ts';
import type { Ladder } from '../../events/club/ladder.ts';
import { timeSchema } from '../../events/club/results.ts';
import { nameSchema } from '../protocol/room.ts';
import { matchSchema, memberSchema, seasonSchema, standingSchema, type LadderRow } from './answers.ts';
import type { ClubClient, ClubProblem } from './client.ts';
import { eventRecordSchema } from './events.ts';
import { termsSchema } from './terms.ts';

const rows = v.array(standingSchema);

export const CLUB_FILE = versioned({
  name: 'tento-club',
  schema: v.object({
    name: nameSchema,
    exportedAt: timeSchema,
    terms: termsSchema,
    members: v.array(memberSchema),
    seasons: v.array(v.object({ ...seasonSchema.entries, players: rows, pairs: rows })),
    events: v.optional(v.array(eventRecordSchema), []),
    /** Each record is a file of its own format. */
    matches: v.array(v.object({ ...matchSchema.entries, record: v.looseObject({}) })),
  }),
});
/** What closes the list of matches, the data and the file. */
const ENDING = ']}}';

/** Every row, where one answer has only so many. */
export async function wholeLadder(
  client: ClubClient,
  of: Ladder,
  season?: number,
): Promise<Result<LadderRow[], ClubProblem>> {
  const all: LadderRow[] = [];
  for (;;) {
    const page = await client.ask({ type: 'ladder', of, season, from: all.length });
    if (!page.ok) return page;
    all.push(...page.value.rows);
    if (all.length >= page.value.total) return ok(all);
  }
}

type EventRecord = v.InferOutput<typeof eventRecordSchema>;

/** Without their tables, whose codes would let people in. */
async function allEvents(client: ClubClient): Promise<Result<EventRecord[], ClubProblem>> {
  const events: EventRecord[] = [];
  for (;;) {
    const event = await client.ask({ type: 'event', id: events.length + 1 });
    if (!event.ok) return event.problem === 'no-event' ? ok(events) : event;
    events.push(v.parse(eventRecordSchema, event.value));
  }
}

/** Hands over the file's text a piece at a time, since an old club's fits in no string. Gives the count of matches. */
export async function exportClub(
  client: ClubClient,
  write: (text: string, matches: { done: number; total: number }) => Promise<void> | void,
): Promise<Result<number, ClubProblem>> {
  const [about, people] = [await client.ask({ type: 'about' }), await client.ask({ type: 'members' })];
  if (!about.ok) return about;
  if (!people.ok) return people;
  const { name, terms, matches: total } = about.value;
  const seasons = [];
  for (const season of about.value.seasons) {
    const players = await wholeLadder(client, 'players', season.number);
    if (!players.ok) return players;
    const pairs = await wholeLadder(client, 'pairs', season.number);
    if (!pairs.ok) return pairs;
    seasons.push({ ...season, players: players.value, pairs: pairs.value });
  }
  const events = await allEvents(client);
  if (!events.ok) return events;
  const { members } = people.value;
  const club = { name, exportedAt: client.now(), terms, members, seasons, events: events.value, matches: [] };
  await write(formatFile(CLUB_FILE, club).slice(0, -ENDING.length), { done: 0, total });

  for (let done = 0; done < total;) {
    const page = await client.ask({ type: 'records', from: done + 1 });
    if (!page.ok) return page;
    const lines = page.value.matches
      .slice(0, total - done)
      .map(({ match, record }) => JSON.stringify({ ...match, record: JSON.parse(record) as unknown }));
    const text = `${done === 0 ? '' : ','}\n${lines.join(',\n')}`;
    done += lines.length;
    await write(text, { done, total });
  }
  await write(`\n${ENDING}\n`, { done: total, total });
  return ok(total);
}
