// A club whose members play match after match, and what they saw held against what it remembers.
import { isDeepStrictEqual } from 'node:util';
import { at, sum, times } from '../../src/core/lists.ts';
import { valueOf } from '../../src/core/result.ts';
import { parseRecord } from '../../src/games/sueca/formats/record.ts';
import { scoreOf, type Match } from '../../src/games/sueca/rules/match.ts';
import { pairOf, SEATS } from '../../src/games/sueca/rules/seats.ts';
import type { Answer, ClubMatch } from '../../src/online/club/answers.ts';
import type { ClubClient } from '../../src/online/club/client.ts';
import { wholeLadder } from '../../src/online/club/export.ts';
import { AutoPlayer, until } from './auto-player.ts';
import { granted, joinClub, newClub, padMatch } from './club-clients.ts';
import type { Outcome, Workload } from './kills.ts';

/** Two are left over, so that tables keep forming, with bots and without. */
const NAMES = times(6, (index) => `M${index}`);
const WAIT_SECONDS = 2;
/** More than can be on their way when a server dies. */
const CARDS_A_STEP = 40;

async function wholeHistory(client: ClubClient): Promise<Answer<'match'>[]> {
  const [{ matches: total }, history] = [
    granted(await client.ask({ type: 'about' })),
    [] as Answer<'match'>[],
  ];
  while (history.length < total)
    history.push(...granted(await client.ask({ type: 'records', from: history.length + 1 })).matches);
  return history;
}

/** What the ladder must say of a member, by the history. */
function tallyOf(id: number, matches: readonly ClubMatch[]): { played: number; won: number } {
  const results = matches.flatMap(({ seats, winner, isRated }) => {
    const seat = SEATS.find((place) => typeof seats[place] === 'object' && seats[place].id === id);
    return isRated && seat !== undefined ? Number(pairOf(seat) === winner) : [];
  });
  return { played: results.length, won: sum(results) };
}

class BusyClub implements Workload {
  readonly name = 'the club';
  readonly #base: string;
  readonly #members: readonly ClubClient[];
  readonly #lives: Promise<unknown>;
  readonly #seated = new Set<AutoPlayer>();
  /** Each match as its players saw it end, by its table. */
  readonly #played = new Map<string, Match>();
  /** The numbers that the club gave to matches with real cards. */
  readonly #added: number[] = [];
  readonly #faults: string[] = [];
  #earlierCards = 0;
  #isStopped = false;

  constructor(base: string, members: readonly ClubClient[]) {
    [this.#base, this.#members] = [base, members];
    this.#lives = Promise.all(
      members.map((member) => this.#live(member).catch((error: unknown) => this.#faults.push(String(error)))),
    );
  }

  progress(): number {
    return (this.#earlierCards + sum([...this.#seated].map(({ cardsHeard }) => cardsHeard))) / CARDS_A_STEP;
  }

  async audit(): Promise<Outcome> {
    this.#isStopped = true;
    await this.#lives;
    const [founder, faults] = [at(this.#members, 0), this.#faults];
    const history = await wholeHistory(founder);
    const matches = history.map(({ match }) => match);
    if (matches.some(({ number }, index) => number !== index + 1)) faults.push('matches are misnumbered');

    const online = history.filter(({ match }) => match.addedBy === null);
    const kept = online.map(({ record }) => JSON.stringify(valueOf(parseRecord(record))?.deals));
    const played = [...this.#played.values()].map(({ deals }) => JSON.stringify(deals));
    if (!isDeepStrictEqual(kept.toSorted(), played.toSorted()))
      faults.push(`the club's ${kept.length} matches are not the ${played.length} that were played`);
    const added = matches.flatMap(({ addedBy, number }) => (addedBy ? number : []));
    if (!isDeepStrictEqual(added, this.#added))
      faults.push(`its ${added.length} real-card matches are not the ${this.#added.length} that were added`);
    if (matches.some(({ seats, isRated }) => isRated === seats.includes('bot')))
      faults.push('a match with a bot was rated, or one without was not');

    const ladder = granted(await wholeLadder(founder, 'players'));
    if (ladder.length !== NAMES.length) faults.push(`the ladder has ${ladder.length} members`);
    for (const { members, played: count, won } of ladder)
      if (!isDeepStrictEqual({ played: count, won }, tallyOf(at(members, 0).id, matches)))
        faults.push(`the ladder miscounts ${at(members, 0).name}`);
    return { counts: { 'club matches': matches.length }, faults };
  }

  close(): void {
    this.#isStopped = true;
    for (const client of [...this.#members, ...[...this.#seated].map((player) => player.client)])
      client.close();
  }

  async #live(member: ClubClient): Promise<void> {
    for (let round = 0; !this.#isStopped; round++) {
      await this.#playMatch(member);
      if (member !== this.#members[0]) continue;
      const players = times(4, (seat) => ({ id: 1 + ((round + seat) % NAMES.length) }));
      this.#added.push(granted(await member.ask(padMatch(players, round % 2))).number);
    }
  }

  async #playMatch(member: ClubClient): Promise<void> {
    const asked = await member.ask({ type: 'play', wait: WAIT_SECONDS });
    // The question is put again after a kill, by when it may have been granted.
    if (asked.ok || asked.problem !== 'at-table') granted(asked);
    await until(() => member.snapshot.view?.table?.phase === 'playing', 'a member is given a table');
    const { code = '', token } = member.snapshot.view?.table ?? {};
    const player = new AutoPlayer({ base: this.#base, code, token }, '');
    this.#seated.add(player);
    await until(() => {
      const match = player.records.get(1);
      return match && scoreOf(match).winner !== null && this.#played.set(code, match);
    }, 'a club’s match ends');
    await until(() => member.snapshot.view?.table?.phase === 'over', 'the club hears of a match');
    player.client.close();
    this.#seated.delete(player);
    this.#earlierCards += player.cardsHeard;
    this.#faults.push(...player.faults);
  }
}

export async function busyClub(url: string): Promise<Workload> {
  return new BusyClub(url, await joinClub(await newClub(url), NAMES));
}
