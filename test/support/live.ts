// The product's own clients of a live event: an organiser's device, and phones.
import { setTimeout as sleep } from 'node:timers/promises';
import { valueOf } from '../../src/core/result.ts';
import type { Action, Change } from '../../src/events/tournament/actions.ts';
import { applyChange, type Ledger } from '../../src/events/tournament/ledger.ts';
import type { Outcome } from '../../src/events/tournament/outcome.ts';
import { LiveClient, type Problem } from '../../src/online/live/client.ts';
import { accessOf } from '../../src/online/live/codes.ts';
import type { Meeting } from '../../src/online/live/meeting.ts';
import { exchange, newDesk, Organiser, type Desk } from '../../src/online/live/organiser.ts';
import { doneSchema, settingsFor, type Request } from '../../src/online/live/protocol.ts';
import type { RoomLink } from '../../src/online/protocol/links.ts';
import { createRoom } from '../../src/online/protocol/requests.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import { until } from './auto-player.ts';

const RETRY_MS = 250;

export function changeOf(actions: readonly Action[], organiser = 'Laptop'): Change {
  return { id: newToken(), by: { organiser }, at: Date.now(), actions };
}

export class Device {
  readonly link: RoomLink;
  ledger: Ledger;
  desk: Desk;
  problem: Problem | undefined;
  client: LiveClient | undefined;
  #organiser: Organiser | undefined;
  #isResting = false;

  constructor(link: RoomLink, ledger: Ledger, desk: Desk) {
    this.link = link;
    this.ledger = ledger;
    this.desk = desk;
    this.reload();
  }

  /** Starts again from what it has stored. */
  reload(): void {
    this.close();
    this.client = new LiveClient(this.link, () => this.sync());
    this.#organiser = new Organiser(this.client, this, (problem) => {
      [this.#isResting, this.problem] = [true, problem];
    });
  }

  sync(): void {
    this.#isResting = false;
    this.#organiser?.sync();
  }

  change(...actions: Action[]): Change {
    const change = changeOf(actions);
    const applied = applyChange(this.ledger, change);
    if (!applied.ok) throw new Error(`refused: ${applied.problem}`);
    this.ledger = applied.value;
    this.sync();
    return change;
  }

  /** Resolves once it has sent all that it has, and fetched all that the server had. */
  async settle(): Promise<void> {
    this.sync();
    await until(() => this.#isResting, 'the organiser has caught up');
  }

  claim({ round, a, b }: Meeting, outcome?: Outcome): Request {
    const { pass } = accessOf(this.desk.secrets, this.ledger, a);
    return { type: 'claim', pass, claim: { id: newToken(), round, pair: a, opponent: b, outcome } };
  }

  close(): void {
    this.#organiser = undefined;
    this.client?.close();
  }
}

/** It waits for a server that is starting again. */
export async function publish(base: string, ledger: Ledger, tries = 200): Promise<Device> {
  const desk = newDesk();
  const room = await createRoom(base, settingsFor(desk.key));
  if (!room.ok && ['unreachable', 'busy'].includes(room.problem) && tries > 1)
    return sleep(RETRY_MS).then(() => publish(base, ledger, tries - 1));
  if (!room.ok) throw new Error(`no room: ${room.problem}`);
  const device = new Device({ base, code: room.value.code }, ledger, desk);
  await device.settle();
  return device;
}

/** Gives the reason, if it is refused. */
export async function send(phone: LiveClient, request: Request): Promise<Problem | undefined> {
  const answer = await phone.ask(request, doneSchema);
  return answer.ok ? undefined : answer.problem;
}

/** The server's ledger, as a device that knows nothing gets it. */
export async function fetchLedger({ link, desk }: Device): Promise<Ledger | undefined> {
  const client = new LiveClient(link, () => {});
  const fetched = await exchange(client, desk.key);
  client.close();
  return valueOf(fetched)?.ledger;
}
