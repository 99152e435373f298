// A line to a club: it follows what members are shown, and asks one thing at a time.
import { TokenBucket } from 'limiter';
import { fail, ok, type Result } from '../../core/result.ts';
import { Line, type Break, type Ending, type LineOptions } from '../client/line.ts';
import type { Refusal } from '../protocol/room.ts';
import { newToken } from '../protocol/secrets.ts';
import { decode } from '../protocol/wire.ts';
import type { ClubRefusal, ClubRequest } from './actions.ts';
import { isAnswerTo, type Answer } from './answers.ts';
import type { ClubLink } from './links.ts';
import { clubUpdateSchema, type Board, type ClubUpdate, type ClubView } from './updates.ts';

/** Under what a server allows a socket, with room for the pings. */
const PACE = { bucketSize: 30, tokensPerInterval: 8, interval: 'second' } as const;

/** `closed` is this client's own doing. */
export type ClubProblem = ClubRefusal | Refusal | Ending | 'closed';
export type Outcome<Type extends ClubRequest['type']> = Result<Answer<Type>, ClubProblem>;

export interface ClubSnapshot extends Break {
  /** The latest, which stays while the client is away. Its `you` is null for someone who is no member. */
  readonly view?: ClubView | undefined;
  /** Only for a member. */
  readonly board?: Board | undefined;
  readonly isConnected: boolean;
}

export interface ClubOptions extends Pick<LineOptions, 'patience' | 'visit'> {
  /** To join, it needs the pass and a new key. Keep the key before asking, so that no crash can lose it. */
  readonly link: ClubLink;
  /** Only asks queries. It does not count as being here, and leaves the member's other device connected. */
  readonly isLooking?: boolean;
  onChange?(snapshot: ClubSnapshot): void;
}

interface Question {
  readonly action: ClubRequest & { readonly ask: number };
  readonly settle: (outcome: Result<unknown, ClubProblem>) => void;
}

export class ClubClient {
  readonly #options: ClubOptions;
  readonly #line: Line;
  readonly #pace = Object.assign(new TokenBucket(PACE), { content: PACE.bucketSize });
  #snapshot: ClubSnapshot = { isConnected: false };
  #lastTurn: Promise<unknown> = Promise.resolve();
  /** Sent again after a break. */
  #question: Question | undefined;
  #asked = 0;
  #stopped: ClubProblem | undefined;
  /** How far the server's clock is ahead of this device's. */
  #skew = 0;

  constructor(options: ClubOptions) {
    const { link, isLooking, patience, visit } = options;
    this.#options = options;
    this.#line = new Line({
      link,
      token: (isLooking ? undefined : link.key) ?? newToken(),
      patience,
      visit,
      onMessage: (bytes) => this.#receive(decode(clubUpdateSchema, bytes)),
      onBreak: (cause) => {
        if (cause.ending) this.#stop(cause.ending);
        this.#change({ isConnected: false, ...cause });
      },
    });
  }

  get snapshot(): ClubSnapshot {
    return this.#snapshot;
  }

  /** The server's time, as far as its last answer tells. */
  now(): number {
    return Date.now() + this.#skew;
  }

  /** Waits for the connection, and outlasts breaks. By the time it resolves, the snapshot shows what was done. */
  async ask<Request extends ClubRequest>(request: Request): Promise<Outcome<Request['type']>> {
    const turn = this.#lastTurn.then(() => this.#pace.removeTokens(1)).then(() => this.#put(request));
    this.#lastTurn = turn;
    const outcome = await turn;
    if (!outcome.ok) return outcome;
    return isAnswerTo<Request['type']>(request.type, outcome.value) ? ok(outcome.value) : fail('garbled');
  }

  close(): void {
    this.#line.close();
    this.#stop('closed');
  }

  #put(request: ClubRequest): Promise<Result<unknown, ClubProblem>> {
    const { link, isLooking } = this.#options;
    const pass = (isLooking ? link.key : undefined) ?? link.pass;
    return new Promise((settle) => {
      if (this.#stopped) return settle(fail(this.#stopped));
      const action = { ...request, ask: ++this.#asked, pass };
      this.#question = { action, settle };
      if (this.#snapshot.isConnected) this.#line.send(action);
    });
  }

  #settle(outcome: Result<unknown, ClubProblem>): void {
    this.#question?.settle(outcome);
    this.#question = undefined;
  }

  #stop(cause: ClubProblem): void {
    this.#stopped ??= cause;
    this.#settle(fail(cause));
  }

  #receive(update: ClubUpdate | undefined): boolean {
    if (update?.type === 'view') this.#see(update);
    else if (update?.type === 'board') this.#change({ board: update });
    else if (update?.type === 'refused') this.#settle(fail(update.reason));
    else if (update && update.ask === this.#question?.action.ask) {
      this.#skew = update.now - Date.now();
      this.#settle(update.problem ? fail(update.problem) : ok(update.value));
    }
    return update !== undefined;
  }

  #see(view: ClubView): void {
    if (!this.#snapshot.isConnected && this.#question) this.#line.send(this.#question.action);
    const board = view.you ? this.#snapshot.board : undefined;
    this.#change({ view, board, isConnected: true, trouble: undefined });
  }

  #change(changes: Partial<ClubSnapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...changes };
    this.#options.onChange?.(this.#snapshot);
  }
}
