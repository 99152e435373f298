// A seat at a table, or a place beside it: it follows the table, and checks the deals.
import * as v from 'valibot';
import { parseRecord } from '../../games/sueca/formats/record.ts';
import type { Match } from '../../games/sueca/rules/match.ts';
import type { Action } from '../protocol/actions.ts';
import { settingsSchema, type Settings } from '../protocol/games.ts';
import { isMove, type Refusal } from '../protocol/room.ts';
import { KEPT_RECORDS } from '../protocol/table.ts';
import { updateSchema, type RoomView, type Update } from '../protocol/updates.ts';
import { decode } from '../protocol/wire.ts';
import { Auditor, type Check } from './auditor.ts';
import { Line, type Break, type LineOptions } from './line.ts';
import { awaitedShuffle, suecaTableOf, withCard } from './sueca-view.ts';

export interface AuditedRecord {
  /** Which of the room's matches. */
  readonly number: number;
  readonly match: Match;
  /** This client's seat in that match. */
  readonly you: RoomView['you'];
  readonly checks: readonly Check[];
}

export interface Snapshot extends Break {
  /** The latest, which stays while the client is away. */
  readonly view?: RoomView | undefined;
  /** The latest matches that have records, oldest first. */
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
  /** A proposal has fallen: `seat` declined it, or else it lapsed or was withdrawn. */
  onDropped?(seat: RoomView['you']): void;
}

export const NOT_JOINED: Snapshot = { records: [], alarms: [], isConnected: false };

const isSame = (one: Settings | undefined, other: Settings): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

export class RoomClient {
  readonly #options: ClientOptions;
  readonly #auditor: Auditor;
  readonly #line: Line;
  #snapshot = NOT_JOINED;
  /** As the server sent it. */
  #view: RoomView | undefined;
  /** They wait for the view that they come before. */
  #newRecords: Omit<AuditedRecord, 'checks'>[] = [];
  /** The room's settings, and then those on their way to it. The last are shown, so that the next change builds on them. */
  #wishes: Settings[] = [];

  constructor(options: ClientOptions) {
    this.#options = options;
    this.#auditor = options.auditor ?? new Auditor();
    this.#line = new Line({
      ...options,
      onMessage: (bytes) => this.#receive(decode(updateSchema, bytes)),
      onBreak: (cause) => {
        this.#auditor.stopListening();
        this.#change({ isConnected: false, ...cause });
      },
    });
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  send(action: Action): void {
    if (isMove(action)) this.#auditor.stopListening();
    this.#line.send(action);
    if (action.type !== 'settings' || this.#view?.phase !== 'lobby') return;
    if (this.#wishes.length === 0) this.#wishes.push(this.#view.settings);
    this.#wishes.push(v.parse(settingsSchema, action.settings));
    this.#change({});
  }

  /** Adds this seat's randomness to the next deal, which also says that it is ready. */
  contribute(): void {
    const serial = this.#view && awaitedShuffle(this.#view);
    const value = serial && this.#auditor.randomnessFor(serial, this.#snapshot.isConnected);
    if (serial && value) this.#line.send({ type: 'randomness', serial, value });
  }

  close(): void {
    this.#line.close();
  }

  #receive(update: Update | undefined): boolean {
    if (update?.type === 'view' || update?.type === 'card') {
      const view = update.type === 'view' ? update : this.#view && withCard(this.#view, update);
      if (view === undefined) return false;
      this.#see(view);
    } else if (update?.type === 'record') {
      const match = parseRecord(update.record);
      if (!match.ok) return false;
      this.#newRecords.push({ number: update.match, match: match.value, you: update.you ?? null });
    } else if (update?.type === 'reaction') this.#options.onReaction?.(update);
    else if (update) this.#refused(update.reason);
    return update !== undefined;
  }

  #refused(reason: Refusal): void {
    this.#auditor.noteRefusal();
    if (reason === 'stale') return;
    if (this.#wishes.splice(0).length > 0) this.#change({});
    this.#options.onRefusal?.(reason);
  }

  #see(view: RoomView): void {
    const before = this.#view;
    this.#view = view;
    const records = this.#newRecords
      .splice(0)
      .reduce((known, record) => this.#withRecord(known, record, view), this.#snapshot.records);
    this.#auditor.observe(view);
    this.#settle(view);
    const deadline = view.timeLeft === null ? undefined : Date.now() + view.timeLeft;
    this.#change({
      records,
      alarms: this.#auditor.alarms(),
      deadline,
      isConnected: true,
      trouble: undefined,
    });
    const isSameMotion = before?.match === view.match && before.phase === view.phase;
    if (isSameMotion && before.votes.length > 0 && view.votes.length === 0)
      this.#options.onDropped?.(view.declined ?? null);
  }

  #withRecord(
    known: Snapshot['records'],
    record: Omit<AuditedRecord, 'checks'>,
    view: RoomView,
  ): Snapshot['records'] {
    const { number } = record;
    const results = number === view.match ? suecaTableOf(view).sealed?.results : undefined;
    const match = results ? { ...record.match, deals: results } : record.match;
    const seatNow = number === view.match && view.phase !== 'lobby' ? view.you : null;
    const you = record.you ?? seatNow ?? known.find((other) => other.number === number)?.you ?? null;
    const audited = { number, match, you, checks: this.#auditor.audit(match, you) };
    return [...known.filter((other) => other.number < number), audited].slice(-KEPT_RECORDS);
  }

  /** Wishes are forgotten once they have come true or been overtaken, and sent again after a break. */
  #settle({ phase, settings }: RoomView): void {
    const wish = this.#wishes.at(-1);
    if (wish === undefined) return;
    const isOnItsWay =
      phase === 'lobby' && !isSame(wish, settings) && this.#wishes.some((sent) => isSame(sent, settings));
    if (!isOnItsWay) this.#wishes = [];
    else if (!this.#snapshot.isConnected) this.#line.send({ type: 'settings', settings: wish });
  }

  #change(changes: Partial<Snapshot>): void {
    const view = this.#view && { ...this.#view, settings: this.#wishes.at(-1) ?? this.#view.settings };
    this.#snapshot = { ...this.#snapshot, view, ...changes };
    this.#options.onChange(this.#snapshot);
  }
}
