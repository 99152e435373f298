// A line to a room of any kind. It stays joined, and hands on whatever the room says.
import type { RoomLink } from '../protocol/links.ts';
import { reserve, type RequestProblem, type Visit } from '../protocol/requests.ts';
import { isMove } from '../protocol/room.ts';
import { newToken } from '../protocol/secrets.ts';
import { CLOSE_CODES } from '../protocol/wire.ts';
import { connect, type Connection } from './connection.ts';

const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 2000;
/** Asking again cannot change these. */
const FINAL = new Set<RequestProblem>([
  'bad-request',
  'other-version',
  'foreign-origin',
  'no-room',
  'unreadable-room',
]);

/** Why a client has stopped. */
export type Ending = RequestProblem | 'replaced' | 'crowded' | 'garbled';

export interface Break {
  /** Why the last try to join failed. */
  readonly trouble?: RequestProblem | undefined;
  readonly ending?: Ending | undefined;
}

export interface LineOptions {
  readonly link: RoomLink;
  readonly token: string;
  /** To go on with an earlier line's visit. One that is back does not take its seat from a later visit. */
  readonly visit?: Visit;
  /** For how many milliseconds to keep trying to join. */
  readonly patience: number;
}

interface Listener {
  /** False for a message that makes no sense, which ends the line. */
  onMessage(bytes: Uint8Array): boolean;
  onBreak(cause: Break): void;
}

export class Line {
  readonly #options: LineOptions & Listener;
  readonly #visit: Visit;
  #connection: Connection | undefined;
  /** Sent again after a break. If it had arrived, it is stale. */
  #lastMove: object | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  /** When the tries began that have failed since the room was last heard. */
  #lostAt = Date.now();
  #hasHeard = false;
  #isClosed = false;

  constructor(options: LineOptions & Listener) {
    this.#options = options;
    this.#visit = options.visit ?? { id: newToken(), isBack: false };
    void this.#join();
  }

  send(action: object): void {
    if (isMove(action)) this.#lastMove = action;
    this.#connection?.send(action);
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    this.#connection?.close();
    this.#connection = undefined;
  }

  async #join(): Promise<void> {
    const { link, token } = this.#options;
    const reservation = await reserve(link, token, {
      ...this.#visit,
      isBack: this.#visit.isBack || this.#hasHeard,
    });
    if (this.#isClosed) return;
    if (!reservation.ok) return this.#tryAgain(reservation.problem);
    const connection = await connect(link.base, reservation.value, {
      onMessage: (bytes) => {
        [this.#hasHeard, this.#failures] = [true, 0];
        if (!this.#options.onMessage(bytes)) this.#end('garbled');
      },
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
    if (this.#hasHeard && this.#failures === 0) this.#lostAt = Date.now();
    this.#tryAgain('unreachable');
  }

  #tryAgain(trouble: RequestProblem): void {
    // A proxy may answer anything while its server restarts.
    const isFinal = FINAL.has(trouble) || (trouble === 'no-server' && !this.#hasHeard);
    if (isFinal || Date.now() - this.#lostAt >= this.#options.patience) return this.#end(trouble);
    // Spread out, so that a restarted server does not meet all its clients at once.
    const wait =
      Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 1.5 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => void this.#join(), wait);
    this.#options.onBreak({ trouble });
  }

  #end(ending: Ending): void {
    this.close();
    this.#options.onBreak({ ending });
  }
}
