// A seat at a room, or a place beside it: it stays joined, follows the table, and checks the deals.
import type { Match } from '../../games/sueca/rules/match.ts';
import { parseRecord } from '../../games/sueca/formats/record.ts';
import { isMove, type Action, type Move, type Refusal } from '../protocol/actions.ts';
import { Auditor, type Check } from './auditor.ts';
import { connect, type Connection } from './connection.ts';
import type { RoomLink } from '../protocol/links.ts';
import { reserve, type RequestProblem } from '../protocol/requests.ts';
import { withCard } from './sueca-view.ts';
import { updateSchema, type RoomView, type Update } from '../protocol/updates.ts';
import { CLOSE_CODES, decode } from '../protocol/wire.ts';

const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 2000;
/** Asking again cannot change these. */
const FINAL: readonly RequestProblem[] = [
  'bad-request',
  'other-version',
  'foreign-origin',
  'no-room',
  'unreadable-room',
];

/** Why a client has stopped. */
export type Ending = RequestProblem | 'replaced' | 'crowded' | 'garbled';

export interface AuditedRecord {
  /** Which of the room's matches. */
  readonly number: number;
  readonly match: Match;
  readonly checks: readonly Check[];
}

export interface Snapshot {
  /** The latest, which stays while the client is away. */
  readonly view?: RoomView | undefined;
  /** The latest two Sueca matches, oldest first. */
  readonly records: readonly AuditedRecord[];
  /** Deals that this client saw go wrong. */
  readonly alarms: readonly Check[];
  /** When the room stops waiting, in milliseconds since 1970 by this device's clock. */
  readonly deadline?: number | undefined;
  readonly isConnected: boolean;
  /** Why the last try to join failed. */
  readonly trouble?: RequestProblem | undefined;
  readonly ending?: Ending | undefined;
}

export interface ClientOptions {
  readonly link: RoomLink;
  readonly token: string;
  readonly auditor?: Auditor;
  /** For how many milliseconds to keep trying to join. */
  readonly patience: number;
  onChange(snapshot: Snapshot): void;
  onRefusal?(reason: Refusal): void;
  onReaction?(reaction: Extract<Update, { type: 'reaction' }>): void;
}

export const NOT_JOINED: Snapshot = { records: [], alarms: [], isConnected: false };

export class RoomClient {
  readonly #options: ClientOptions;
  readonly #auditor: Auditor;
  #snapshot = NOT_JOINED;
  #connection: Connection | undefined;
  /** They wait for the view that they come before. */
  #newRecords: Omit<AuditedRecord, 'checks'>[] = [];
  /** Sent again after a break. If it had arrived, it is stale. */
  #lastMove: Move | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #lostAt = Date.now();
  #isClosed = false;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.#auditor = options.auditor ?? new Auditor();
    void this.#join();
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  send(action: Action): void {
    if (isMove(action)) this.#lastMove = action;
    this.#connection?.send(action);
  }

  /** Adds this seat's randomness to the next deal, which also says that it is ready. */
  contribute(): void {
    const { table, you = null } = this.#snapshot.view ?? {};
    const shuffle = table?.game === 'sueca' ? table.shuffle : null;
    if (!shuffle || you === null || !shuffle.awaited.includes(you)) return;
    const value = this.#auditor.randomnessFor(shuffle.serial);
    if (value !== undefined) this.send({ type: 'randomness', serial: shuffle.serial, value });
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    this.#connection?.close();
    this.#connection = undefined;
  }

  async #join(): Promise<void> {
    const { link, token } = this.#options;
    const reservation = await reserve(link, token);
    if (this.#isClosed) return;
    if (!reservation.ok) return this.#tryAgain(reservation.problem);
    const connection = await connect(link.base, reservation.value, {
      onMessage: (bytes) => this.#receive(decode(updateSchema, bytes)),
      onLost: (code) => this.#lose(code),
    });
    if (this.#isClosed) return connection?.close();
    if (connection === undefined) return this.#tryAgain('unreachable');
    this.#connection = connection;
    if (this.#lastMove) connection.send(this.#lastMove);
  }

  #lose(code: number | undefined): void {
    this.#connection = undefined;
    if (code === CLOSE_CODES.replaced) return this.#end('replaced');
    if (code === CLOSE_CODES.crowded) return this.#end('crowded');
    if (this.#snapshot.isConnected) [this.#lostAt, this.#failures] = [Date.now(), 0];
    this.#tryAgain('unreachable');
  }

  #tryAgain(trouble: RequestProblem): void {
    // A proxy may answer anything while its server restarts.
    const isFinal = FINAL.includes(trouble) || (trouble === 'no-server' && this.#snapshot.view === undefined);
    if (isFinal || Date.now() - this.#lostAt >= this.#options.patience) return this.#end(trouble);
    // Spread out, so that a restarted server does not meet all its clients at once.
    const wait =
      Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 1.5 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => void this.#join(), wait);
    this.#change({ isConnected: false, trouble });
  }

  #end(ending: Ending): void {
    this.close();
    this.#change({ isConnected: false, ending });
  }

  #receive(update: Update | undefined): void {
    switch (update?.type) {
      case 'view':
        return this.#see(update);
      case 'card': {
        const view = this.#snapshot.view && withCard(this.#snapshot.view, update);
        return view ? this.#see(view) : this.#end('garbled');
      }
      case 'record': {
        const match = parseRecord(update.record);
        if (!match.ok) return this.#end('garbled');
        return void this.#newRecords.push({ number: update.match, match: match.value });
      }
      case 'reaction':
        return this.#options.onReaction?.(update);
      case 'refused':
        return update.reason === 'stale' ? undefined : this.#options.onRefusal?.(update.reason);
      case undefined:
        return this.#end('garbled');
    }
  }

  #see(view: RoomView): void {
    let { records } = this.#snapshot;
    for (const { number, match } of this.#newRecords.splice(0)) {
      const checks = this.#auditor.audit(match, number === view.match ? view.you : null);
      records = [...records.filter((record) => record.number < number).slice(-1), { number, match, checks }];
    }
    this.#auditor.observe(view);
    const deadline = view.timeLeft === null ? undefined : Date.now() + view.timeLeft;
    this.#change({
      view,
      records,
      alarms: this.#auditor.alarms(),
      deadline,
      isConnected: true,
      trouble: undefined,
    });
  }

  #change(changes: Partial<Snapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...changes };
    this.#options.onChange(this.#snapshot);
  }
}
