// Round robins, one after another, for a server to be killed under: tables send and confirm results, some of them
// twice, and the organiser takes payments and reloads. What was acknowledged is then held against the server.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { times } from '../../src/core/lists.ts';
import type { Ledger } from '../../src/events/tournament/ledger.ts';
import { isMatch } from '../../src/events/tournament/model.ts';
import { isSameOutcome, reversed, type Outcome } from '../../src/events/tournament/outcome.ts';
import { LiveClient } from '../../src/online/live/client.ts';
import { pack, unpack } from '../../src/online/live/feed.ts';
import { keyOf, outcomeAt, type Meeting } from '../../src/online/live/meeting.ts';
import { until } from './auto-player.ts';
import type { Workload } from './kills.ts';
import { fetchLedger, publish, send, type Device } from './live.ts';
import { startLedger } from './tournament.ts';

const TABLES = 3;
/** Enough for an event's log to be condensed on the way. */
const PAIRS = 24;
const PAUSE_MS = 200;

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

class BusyEvent {
  readonly #organiser: Device;
  readonly #phones: readonly LiveClient[];
  readonly #open: Meeting[];
  readonly #confirmed = new Map<Meeting, Outcome>();
  readonly #faults: string[] = [];

  constructor(organiser: Device) {
    this.#organiser = organiser;
    this.#phones = times(TABLES, () => new LiveClient(organiser.link, () => {}));
    this.#open = organiser.ledger.rounds.flatMap(({ fixtures }, round) =>
      fixtures.filter(isMatch).map(({ a, b }) => ({ round, a, b })),
    );
  }

  /** Plays to the end, or for as long as `goesOn`, and gives the faults. */
  async play(goesOn: () => boolean, onResult: () => void): Promise<string[]> {
    const tables = this.#phones.map(async (phone) => {
      for (let meeting; goesOn() && (meeting = this.#open.shift()); await sleep(PAUSE_MS))
        if (await this.#confirm(phone, meeting)) onResult();
    });
    await Promise.all(tables);
    await this.#organiser.settle();
    const ledger = await fetchLedger(this.#organiser);
    if (ledger === undefined) return [...this.#faults, 'the event is gone'];
    const board = asJson(unpack(asJson(pack(ledger, [], 0)))?.board);
    await until(
      () => this.#phones.every(({ reception }) => isDeepStrictEqual(asJson(reception.feed?.board), board)),
      'every phone shows the server’s board',
    );
    return [...this.#faults, ...this.#differences(ledger)];
  }

  close(): void {
    for (const client of [this.#organiser, ...this.#phones]) client.close();
  }

  async #confirm(phone: LiveClient, meeting: Meeting): Promise<boolean> {
    const [organiser, left] = [this.#organiser, this.#open.length];
    const outcome: Outcome = { score: [4, left % 4] };
    const sent = organiser.claim(meeting, outcome);
    const answer = organiser.claim({ ...meeting, a: meeting.b, b: meeting.a }, reversed(outcome));
    for (const request of left % 3 === 0 ? [sent, answer, answer, sent] : [sent, answer]) {
      const problem = await send(phone, request);
      if (problem === undefined) continue;
      this.#faults.push(`${keyOf(meeting)} was refused: ${problem}`);
      return false;
    }
    const { size } = this.#confirmed.set(meeting, outcome);
    organiser.change({ kind: 'money', money: { pair: meeting.a, kind: 'payment', cents: size, note: '' } });
    if (size % 10 === 0) organiser.reload();
    return true;
  }

  #differences(ledger: Ledger): string[] {
    const { size } = this.#confirmed;
    const entered = ledger.changes.flatMap((change) => ('actions' in change ? change.actions : []));
    const results = entered.filter(({ kind }) => kind === 'result').length;
    return [
      ...[...this.#confirmed].map(
        ([meeting, outcome]) =>
          !isSameOutcome(outcomeAt(ledger, meeting), outcome) && `${keyOf(meeting)} is lost`,
      ),
      results !== size && `${size} results were confirmed, and ${results} kept`,
      ledger.money.length !== size && `${size} payments were taken, and ${ledger.money.length} kept`,
      !isDeepStrictEqual(asJson(this.#organiser.ledger), asJson(ledger)) && 'the organiser’s ledger differs',
      ...this.#organiser.desk.conflicts.map(({ kind }) => `a conflict: ${kind}`),
    ].flatMap((fault) => fault || []);
  }
}

export async function busyEvents(url: string): Promise<Workload> {
  const faults: string[] = [];
  let event = new BusyEvent(await publish(url, startLedger(PAIRS)));
  let [results, isPlaying] = [0, true];

  async function playOn(): Promise<void> {
    const goesOn = (): boolean => isPlaying;
    faults.push(...(await event.play(goesOn, () => results++)));
    event.close();
    if (!isPlaying) return;
    event = new BusyEvent(await publish(url, startLedger(PAIRS)));
    return playOn();
  }
  const played = playOn().catch((error: unknown) => faults.push(String(error)));

  return {
    name: 'the live event',
    // Each table may have had an answer on its way when the server died.
    progress: () => results / (TABLES + 1),
    async audit() {
      isPlaying = false;
      await played;
      return { counts: { 'confirmed results': results }, faults };
    },
    close() {
      isPlaying = false;
      event.close();
    },
  };
}
