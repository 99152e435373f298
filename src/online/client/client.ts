// A seat at a table, or a place beside it: it follows the table, and checks the deals.
import { parseRecord } from '../../games/sueca/formats/record.ts';
import type { Match } from '../../games/sueca/rules/match.ts';
import type { Action } from '../protocol/actions.ts';
import type { Refusal } from '../protocol/room.ts';
import { updateSchema, type RoomView, type Update } from '../protocol/updates.ts';
import { decode } from '../protocol/wire.ts';
import { Auditor, type Check } from './auditor.ts';
import { Line, type Break, type LineOptions } from './line.ts';
import { awaitedShuffle, withCard } from './sueca-view.ts';

export interface AuditedRecord {
  /** Which of the room's matches. */
  readonly number: number;
  readonly match: Match;
  readonly checks: readonly Check[];
}

export interface Snapshot extends Break {
  /** The latest, which stays while the client is away. */
  readonly view?: RoomView | undefined;
  /** The latest two matches that have records, oldest first. */
  readonly records: readonly AuditedRecord[];
  /** Deals that this client saw go wrong. */
  readonly alarms: readonly Check[];
  /** When the room stops waiting, in milliseconds since 1970 by this device's clock. */
  readonly deadline?: number | undefined;
  readonly isConnected: boolean;
}

export interface ClientOptions extends LineOptions {
  readonly auditor?: Auditor;
  onChange(snapshot: Snapshot): void;
  onRefusal?(reason: Refusal): void;
  onReaction?(reaction: Extract<Update, { type: 'reaction' }>): void;
}

export const NOT_JOINED: Snapshot = { records: [], alarms: [], isConnected: false };

export class RoomClient {
  readonly #options: ClientOptions;
  readonly #auditor: Auditor;
  readonly #line: Line;
  #snapshot = NOT_JOINED;
  /** They wait for the view that they come before. */
  #newRecords: Omit<AuditedRecord, 'checks'>[] = [];

  constructor(options: ClientOptions) {
    this.#options = options;
    this.#auditor = options.auditor ?? new Auditor();
    this.#line = new Line({
      ...options,
      onMessage: (bytes) => this.#receive(decode(updateSchema, bytes)),
      onBreak: (cause) => this.#change({ isConnected: false, ...cause }),
    });
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  send(action: Action): void {
    this.#line.send(action);
  }

  /** Adds this seat's randomness to the next deal, which also says that it is ready. */
  contribute(): void {
    const serial = this.#snapshot.view && awaitedShuffle(this.#snapshot.view);
    const value = serial && this.#auditor.randomnessFor(serial);
    if (serial && value) this.send({ type: 'randomness', serial, value });
  }

  close(): void {
    this.#line.close();
  }

  #receive(update: Update | undefined): boolean {
    if (update?.type === 'view' || update?.type === 'card') {
      const view =
        update.type === 'view' ? update : this.#snapshot.view && withCard(this.#snapshot.view, update);
      if (view === undefined) return false;
      this.#see(view);
    } else if (update?.type === 'record') {
      const match = parseRecord(update.record);
      if (!match.ok) return false;
      this.#newRecords.push({ number: update.match, match: match.value });
    } else if (update?.type === 'reaction') this.#options.onReaction?.(update);
    else if (update && update.reason !== 'stale') this.#options.onRefusal?.(update.reason);
    return update !== undefined;
  }

  #see(view: RoomView): void {
    let { records } = this.#snapshot;
    for (const { number, match } of this.#newRecords.splice(0)) {
      const checks = this.#auditor.audit(match, number === view.match ? view.you : null);
      records = [...records.filter((record) => record.number < number).slice(-1), { number, match, checks }];
    }
    this.#auditor.observe(view);
    const [alarms, deadline] = [
      this.#auditor.alarms(),
      view.timeLeft === null ? undefined : Date.now() + view.timeLeft,
    ];
    this.#change({ view, records, alarms, deadline, isConnected: true, trouble: undefined });
  }

  #change(changes: Partial<Snapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...changes };
    this.#options.onChange(this.#snapshot);
  }
}
