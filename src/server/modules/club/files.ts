// A club's files: each match's record and, for all but the latest matches, their pages, ladders, rivalries and pads' ids.
import * as v from 'valibot';
import { at } from '../../../core/lists.ts';
import { versioned, type Format } from '../../../core/versioned.ts';
import { rateMatches, type Ladder, type Rated } from '../../../events/club/ladder.ts';
import {
  addedAs,
  countSchema,
  gamesSchema,
  idSchema,
  membersOf,
  resultSchema,
  type MatchResult,
} from '../../../events/club/results.ts';
import { meetRivals, type Rivalry } from '../../../events/club/rivals.ts';
import type { ReadFiles } from '../../room/module.ts';
import type { Memory } from './state.ts';

/** Part of the stored layout: a match's number says which page holds it. */
export const PAGE_SIZE = 50;
const LADDERS = ['players', 'pairs'] as const;

type Files = Record<string, object>;
const fileSchema = v.object({ version: v.unknown(), data: v.unknown() });

const PAGE = versioned<readonly MatchResult[]>({ name: 'tento-club-page', schema: v.array(resultSchema) });
const LADDER = versioned<readonly Rated[]>({
  name: 'tento-club-ladder',
  schema: v.array(
    v.object({
      members: v.array(idSchema),
      mu: v.number(),
      sigma: v.number(),
      played: countSchema,
      won: countSchema,
    }),
  ),
});
const RIVALS = versioned<readonly Rivalry[]>({
  name: 'tento-club-rivals',
  schema: v.array(v.object({ other: idSchema, against: gamesSchema, beside: gamesSchema })),
});

const keys = {
  record: (number: number): string => `record/${number}`,
  page: (number: number): string => `page/${Math.ceil(number / PAGE_SIZE)}`,
  ladder: (ladder: Ladder, season: number): string => `${ladder}/${season}`,
  rivals: (member: number): string => `rivals/${member}`,
  pad: (id: string): string => `pad/${id}`,
};

export function fileOf<Item>(format: Format<readonly Item[]>, items: readonly Item[]): object {
  return { version: format.version, data: format.encode(items) };
}

/** A file that cannot be read stops the room, since going on would write over it. */
export function listIn<Item>(format: Format<readonly Item[]>, file: unknown): readonly Item[] {
  if (file === undefined) return [];
  const { version, data } = v.parse(fileSchema, file);
  const items = format.open(version, data);
  if (!items.ok) throw new RangeError(`a ${format.name} file is damaged, or from a later version`);
  return items.value;
}

/** The season's ladder as it is filed, and then after these later matches. */
export async function readLadder(
  read: ReadFiles,
  ladder: Ladder,
  season: number,
  later: readonly MatchResult[],
): Promise<Rated[]> {
  const [file] = await read([keys.ladder(ladder, season)]);
  const played = later.filter((result) => result.season === season);
  return rateMatches(ladder, listIn(LADDER, file), played);
}

/** Likewise, for each of these members. */
export async function readRivals(
  read: ReadFiles,
  members: readonly number[],
  later: readonly MatchResult[],
): Promise<Rivalry[][]> {
  const files = await read(members.map(keys.rivals));
  return members.map((member, index) => meetRivals(member, listIn(RIVALS, files[index]), later));
}

/** The matches with numbers from `first` to `last`, of those that there are. */
export async function readResults(
  read: ReadFiles,
  { count, recent }: Memory,
  first: number,
  last: number,
): Promise<MatchResult[]> {
  const pages = new Set<string>();
  for (let number = Math.max(1, first); number <= Math.min(last, count - recent.length); number++)
    pages.add(keys.page(number));
  const filed = pages.size === 0 ? [] : (await read([...pages])).flatMap((file) => listIn(PAGE, file));
  return [...filed, ...recent].filter(({ number }) => number >= first && number <= last);
}

/** The real-card match that has this id and still counts. */
export async function readAdded(
  read: ReadFiles,
  { recent }: Memory,
  id: string,
): Promise<MatchResult | undefined> {
  const [file] = await read([keys.pad(id)]);
  return addedAs([...listIn(PAGE, file), ...recent], id);
}

/** Records as JSON. Each has its own format and version, which the client reads. */
export function readRecords(read: ReadFiles, results: readonly MatchResult[]): Promise<unknown[]> {
  return read(results.map(({ number }) => keys.record(number)));
}

/** What a new match adds: its record and, if it fills a page, all that follows from the page. */
export async function fileMatch(
  read: ReadFiles,
  before: Memory,
  after: Memory,
  record: string,
): Promise<Files> {
  const files: Files = { [keys.record(after.count)]: v.parse(v.looseObject({}), JSON.parse(record)) };
  if (after.recent.length > before.recent.length) return files;
  const page = before.recent.slice(0, PAGE_SIZE);
  files[keys.page(at(page, 0).number)] = fileOf(PAGE, page);
  for (const result of page)
    if (result.pad && !result.isVoid) files[keys.pad(result.pad.id)] = fileOf(PAGE, [result]);
  for (const season of new Set(page.map((result) => result.season)))
    for (const ladder of LADDERS)
      files[keys.ladder(ladder, season)] = fileOf(LADDER, await readLadder(read, ladder, season, page));
  const members = [...new Set(page.flatMap((result) => membersOf(result)))];
  for (const [index, rivals] of (await readRivals(read, members, page)).entries())
    files[keys.rivals(at(members, index))] = fileOf(RIVALS, rivals);
  return files;
}
