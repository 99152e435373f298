// A club that plays one event after another, and what its players saw held against what it recorded.
import { isDeepStrictEqual } from 'node:util';
import { at, sum, times } from '../../src/core/lists.ts';
import { valueOf } from '../../src/core/result.ts';
import type { Plan } from '../../src/events/club-event/model.ts';
import { DEFAULT_SETTINGS } from '../../src/events/tournament/model.ts';
import { DEFAULT_REGULATION } from '../../src/events/tournament/regulation.ts';
import { parseRecord } from '../../src/games/sueca/formats/record.ts';
import { outcomeOf, scoreOf, type Match } from '../../src/games/sueca/rules/match.ts';
import { byPair } from '../../src/games/sueca/rules/seats.ts';
import { suecaTableOf } from '../../src/online/client/sueca-view.ts';
import type { ClubClient } from '../../src/online/club/client.ts';
import type { EventView } from '../../src/online/club/events.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import { AutoPlayer, until } from './auto-player.ts';
import { granted, joinClub, newClub } from './club-clients.ts';
import type { Outcome, Workload } from './kills.ts';

const PAIRS = 4;
/** More than can be on their way when a server dies. */
const CARDS_A_STEP = 120;
const PLANS: readonly Plan[] = [
  { kind: 'duplicate', rounds: 2, deals: 1 },
  {
    kind: 'tournament',
    settings: { ...DEFAULT_SETTINGS, format: 'knockout' },
    regulation: { ...DEFAULT_REGULATION, match: { kind: 'sets', sets: 2, target: 1 } },
  },
];

/** What an event says of one of its tables, and what that table's records say. */
function figuresOf(
  event: EventView,
  round: number,
  a: number,
  records: readonly Match[],
): [unknown, unknown] {
  if (event.duplicate) {
    const { points } = at(event.duplicate.rounds, round).find((table) => table.a === a) ?? {};
    return [points, records.flatMap(({ deals }) => deals.map((deal) => outcomeOf(deal)?.points))];
  }
  const { outcome } = event.tournament?.rounds[round]?.fixtures.find((fixture) => fixture.a === a) ?? {};
  const scores = records.map((record) => scoreOf(record));
  const score = byPair((pair) => sum(scores.map(({ games }) => games[pair])));
  return [outcome, { score, sets: byPair((pair) => scores.filter(({ winner }) => winner === pair).length) }];
}

class BusyClubEvents implements Workload {
  readonly name = 'the club’s events';
  readonly #base: string;
  readonly #members: readonly ClubClient[];
  readonly #lives: Promise<unknown>;
  readonly #seated = new Set<AutoPlayer>();
  /** Each match as its players saw it end, by its table and its number there. */
  readonly #played = new Map<string, Match>();
  readonly #faults: string[] = [];
  #events = 0;
  #earlierCards = 0;
  #isStopping = false;
  #isStopped = false;

  constructor(base: string, members: readonly ClubClient[]) {
    [this.#base, this.#members] = [base, members];
    const lives = [this.#organise(at(members, 0)), ...members.map((member) => this.#follow(member))];
    this.#lives = Promise.all(
      lives.map((life) => life.catch((error: unknown) => this.#faults.push(String(error)))),
    );
  }

  progress(): number {
    return (this.#earlierCards + sum([...this.#seated].map(({ cardsHeard }) => cardsHeard))) / CARDS_A_STEP;
  }

  async audit(): Promise<Outcome> {
    this.#isStopping = true;
    await this.#lives;
    const [founder, faults, records] = [at(this.#members, 0), this.#faults, [] as Match[]];
    const { matches: total } = granted(await founder.ask({ type: 'about' }));
    while (records.length < total) {
      const { matches } = granted(await founder.ask({ type: 'records', from: records.length + 1 }));
      records.push(...matches.flatMap(({ record }) => valueOf(parseRecord(record)) ?? []));
    }
    const textsOf = (matches: Iterable<Match>): string[] =>
      [...matches].map(({ deals }) => JSON.stringify(deals)).toSorted();
    if (!isDeepStrictEqual(textsOf(records), textsOf(this.#played.values())))
      faults.push(`the club's ${total} matches are not the ${this.#played.size} that its events played`);

    let linked = 0;
    for (let id = 1; id <= this.#events; id++) {
      const event = granted(await founder.ask({ type: 'event', id }));
      linked += event.played.length;
      if (event.phase !== 'over') faults.push(`event ${id} is ${event.phase}`);
      for (const { round, a } of event.played) {
        const own = event.played.filter((one) => one.round === round && one.a === a);
        const [told, found] = figuresOf(
          event,
          round,
          a,
          own.map(({ match }) => at(records, match - 1)),
        );
        if (!isDeepStrictEqual(told, found))
          faults.push(`event ${id} miscounts a table of round ${round + 1}`);
      }
    }
    if (linked !== total) faults.push(`events have ${linked} of the club's ${total} matches`);
    return { counts: { 'club events': this.#events, 'matches of club events': total }, faults };
  }

  close(): void {
    [this.#isStopping, this.#isStopped] = [true, true];
    for (const client of [...this.#members, ...[...this.#seated].map((player) => player.client)])
      client.close();
  }

  /** One of each kind, at least. */
  async #organise(founder: ClubClient): Promise<void> {
    try {
      while (!this.#isStopped && (!this.#isStopping || this.#events < PLANS.length)) {
        const plan = at(PLANS, this.#events++ % PLANS.length);
        const { id } = granted(
          await founder.ask({ type: 'open-event', key: newToken(), name: 'Taça', plan }),
        );
        for (const member of this.#members)
          granted(await member.ask({ type: 'in-event', id, deed: { kind: 'enter', partner: null } }));
        granted(await founder.ask({ type: 'in-event', id, deed: { kind: 'start' } }));
        for (
          let seen = -1;
          !this.#isStopped && founder.snapshot.board?.events.length !== 0;
          seen = this.progress()
        )
          await until(
            () => this.progress() > seen || founder.snapshot.board?.events.length === 0,
            'an event goes on',
          );
      }
    } finally {
      this.#isStopped = true;
    }
  }

  /** Goes to each table that the club gives, and stays until it is spent and its deals are revealed. */
  async #follow(member: ClubClient): Promise<void> {
    for (let last = ''; !this.#isStopped;) {
      const [{ code = last, token }, seen] = [member.snapshot.view?.table ?? {}, this.progress()];
      if (code === last) {
        await until(
          () =>
            this.#isStopped || this.progress() > seen || (member.snapshot.view?.table?.code ?? last) !== last,
        );
        continue;
      }
      const player = new AutoPlayer({ base: this.#base, code: (last = code), token }, '');
      this.#seated.add(player);
      await this.#sitOut(player);
      for (const [number, match] of player.records) this.#played.set(`${code} ${number}`, match);
      player.client.close();
      this.#seated.delete(player);
      this.#earlierCards += player.cardsHeard;
      this.#faults.push(...player.faults);
    }
  }

  async #sitOut({ client }: AutoPlayer): Promise<void> {
    function isDone(): boolean {
      const { view } = client.snapshot;
      return view?.club?.isSpent === true && suecaTableOf(view).sealed === undefined;
    }
    for (let seen = -1; !isDone(); seen = this.progress())
      await until(() => isDone() || this.progress() > seen, 'an event’s table goes on');
    const { match, checks } = client.snapshot.records.at(-1) ?? {};
    if (match?.duplicate && !checks?.every(({ verdict }) => verdict === 'promised'))
      this.#faults.push('a duplicate’s deals were not those promised');
  }
}

export async function busyClubEvents(url: string): Promise<Workload> {
  const names = times(2 * PAIRS, (index) => `M${index}`);
  return new BusyClubEvents(url, await joinClub(await newClub(url), names));
}
