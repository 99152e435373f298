// The largest events, with a hall of phones watching: how soon a confirmed result reaches the last of them, beside a
// bare broadcast of the same bytes, and how much each is sent early and late in the event.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { bundle } from '../scripts/bundle.js';
import { at } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { basisOf } from '../src/events/tournament/apply.ts';
import { nextRounds } from '../src/events/tournament/draw.ts';
import { applyChanges } from '../src/events/tournament/ledger.ts';
import { isMatch, PAIR_COUNT, type Settings } from '../src/events/tournament/model.ts';
import { reversed, type Outcome } from '../src/events/tournament/outcome.ts';
import type { Meeting } from '../src/online/live/meeting.ts';
import { FRAMES, frameText } from '../src/online/protocol/wire.ts';
import { changeOf, publish, type Device } from '../test/support/live.ts';
import { randomHex, socketAddress } from '../test/support/raw-client.ts';
import { openStorage, startProcess, startServer, STORES, type Running } from '../test/support/server.ts';
import { startLedger } from '../test/support/tournament.ts';
import { median } from './measure.ts';
import { report } from './report.ts';
import { inBatches } from './room-load.ts';

const PHONES = 500;
const QUIET_MS = 20;
const [FEED, PATCH] = ['{"type":"feed"', '{"type":"patch"'];

/** Each with an early round and a late one, from 0. */
const EVENTS: readonly [string, Partial<Settings>, number, number][] = [
  ['round robin', { format: 'round-robin' }, 1, 125],
  ['Swiss', { format: 'swiss', swissRounds: 12 }, 1, 10],
];

const random = seededRandom(1);

function anyOutcome(): Outcome {
  const win: Outcome = { score: [4, random.between(0, 3)] };
  return random.between(0, 1) === 0 ? win : reversed(win);
}

/** Bare sockets that parse nothing, so that the time is the server's and the wire's. */
class Hall {
  readonly #sockets: WebSocket[] = [];
  /** Of the first phone. */
  readonly bytes = { feed: 0, patches: 0 };
  #missing = 0;
  #onHeard: (patch: Buffer) => void = () => {};

  async fill(url: string, code: string): Promise<this> {
    await inBatches(PHONES, async (phone) => {
      const socket = new WebSocket(await socketAddress(url, code, randomHex(16)));
      this.#sockets.push(socket.on('message', (frame: Buffer) => this.#hear(frame, phone === 0)));
      await once(socket, 'message');
      socket.send(Uint8Array.of(FRAMES.join));
    });
    await sleep(1000);
    return this;
  }

  /** One phone sends it. Gives the milliseconds until every phone has had a patch, and that patch. */
  async spread(frame: Uint8Array): Promise<[number, Buffer]> {
    await sleep(QUIET_MS);
    this.#missing = PHONES;
    const start = performance.now();
    const patch = await new Promise<Buffer>((resolve) => {
      this.#onHeard = resolve;
      at(this.#sockets, random.between(0, PHONES - 1)).send(frame);
    });
    return [performance.now() - start, patch];
  }

  close(): void {
    for (const socket of this.#sockets) socket.terminate();
  }

  #hear(frame: Buffer, isCounted: boolean): void {
    const opening = frame.toString('latin1', 2, 2 + PATCH.length);
    if (opening === '{"type":"refuse') throw new Error(frame.toString());
    if (isCounted && opening.startsWith(FEED)) this.bytes.feed = frame.length;
    if (opening !== PATCH) return;
    if (isCounted) this.bytes.patches += frame.length;
    if (--this.#missing === 0) this.#onHeard(frame);
  }
}

function openMatches({ ledger }: Device, round: number): Meeting[] {
  const open = at(ledger.rounds, round).fixtures.filter(({ outcome }) => !outcome);
  return open.filter(isMatch).map(({ a, b }) => ({ round, a, b }));
}

/** Enters each result as a change of its own, so that the history is as long as a real event's. */
async function playUpTo(organiser: Device, last: number): Promise<void> {
  await organiser.settle();
  for (let round = 0; round <= last; round++) {
    const { ledger } = organiser;
    if (round === ledger.rounds.length)
      organiser.change({ kind: 'draw', from: round, rounds: nextRounds(ledger), basis: basisOf(ledger) });
    const changes = (round === last ? [] : openMatches(organiser, round)).map((meeting) =>
      changeOf([{ kind: 'result', ...meeting, outcome: anyOutcome() }]),
    );
    const played = applyChanges(organiser.ledger, changes);
    if (!played.ok) throw new Error(played.problem);
    organiser.ledger = played.value;
    await organiser.settle();
  }
}

interface Figures {
  readonly milliseconds: number;
  readonly baseline: number;
  readonly joining: number;
  readonly aResult: number;
}

/** Every table of the round sends its result and has it confirmed. */
async function measure(organiser: Device, round: number, bare: Hall): Promise<Figures> {
  await playUpTo(organiser, round);
  const hall = await new Hall().fill(organiser.link.base, organiser.link.code);
  const [times, baselines] = [[] as number[], [] as number[]];
  const say = (meeting: Meeting, outcome: Outcome): Promise<[number, Buffer]> =>
    hall.spread(Buffer.from(frameText(organiser.claim(meeting, outcome))));
  for (const meeting of openMatches(organiser, round)) {
    const outcome = anyOutcome();
    await say(meeting, outcome);
    const [milliseconds, patch] = await say({ round, a: meeting.b, b: meeting.a }, reversed(outcome));
    times.push(milliseconds);
    await organiser.settle();
    baselines.push((await bare.spread(patch))[0]);
  }
  hall.close();
  const { feed, patches } = hall.bytes;
  return {
    milliseconds: median(times),
    baseline: median(baselines),
    joining: feed,
    aResult: Math.round(patches / times.length),
  };
}

async function benchEvent(
  url: string,
  bare: Hall,
  [, settings, ...rounds]: (typeof EVENTS)[number],
): Promise<void> {
  const organiser = await publish(url, startLedger(PAIR_COUNT.max, settings));
  const measured: Figures[] = [];
  for (const round of rounds) {
    const figures = await measure(organiser, round, bare);
    const { milliseconds, baseline, joining, aResult } = figures;
    measured.push(figures);
    report(`  round ${round + 1}: a result reaches every phone, ms`, milliseconds);
    report('    over a bare broadcast', milliseconds / baseline, { atMost: 5 });
    report('    bytes to a phone on joining', joining);
    report('    bytes to a phone for a result, sent and confirmed', aResult);
  }
  organiser.close();
  const [early, late] = [at(measured, 0), at(measured, 1)];
  // Only the digits of the totals and of the round's number may grow.
  report('  bytes on joining, late over early', late.joining / early.joining, { atMost: 1.1 });
  report('  bytes for a result, late over early', late.aResult / early.aResult, { atMost: 1.1 });
}

export async function benchLive(): Promise<void> {
  await bundle({ relay: 'bench/relay.ts' }, 'build/bench');
  const readUrl = (line: string): string => (JSON.parse(line) as Running).url;
  const relay = await startProcess([process.execPath, 'build/bench/relay.js'], readUrl);
  const bare = await new Hall().fill(relay.url, 'hall');
  for (const store of STORES)
    for (const event of EVENTS) {
      console.log(`${store}, ${event[0]} of ${PAIR_COUNT.max} pairs, ${PHONES} phones`);
      const storage = await openStorage(store);
      const server = await startServer([...storage.flags, '--log', 'warn']);
      await benchEvent(server.url, bare, event);
      await server.stop();
      await storage.remove();
    }
  bare.close();
  await relay.stop();
}
