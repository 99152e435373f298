// Follows a live event, and asks it one thing at a time. A request waits out any break, and is then sent again.
import * as v from 'valibot';
import { isOneOf } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { Line, type Break, type Ending } from '../client/line.ts';
import type { RoomLink } from '../protocol/links.ts';
import { newToken } from '../protocol/secrets.ts';
import { decode } from '../protocol/wire.ts';
import { unpack, type Feed } from './feed.ts';
import { patched } from './patch.ts';
import { LIVE_REFUSALS, type LiveRefusal, type Request } from './protocol.ts';

/** Keeps within a socket's allowance of messages. */
const REQUEST_GAP_MS = 125;

const updateSchema = v.variant('type', [
  v.object({ type: v.literal('feed'), feed: v.unknown() }),
  v.object({ type: v.literal('patch'), patch: v.unknown() }),
  v.object({ type: v.literal('view'), isPaused: v.boolean() }),
  v.looseObject({ type: v.literal('reply') }),
  v.object({ type: v.literal('refused'), reason: v.string() }),
]);

export interface Reception extends Break {
  /** The last that was heard. Null while the organiser has yet to publish. */
  readonly feed?: Feed | null | undefined;
  readonly isConnected: boolean;
  /** The server cannot store anything just now. */
  readonly isPaused: boolean;
}

export const NOT_CONNECTED: Reception = { isConnected: false, isPaused: false };

export type Problem = LiveRefusal | Ending;

interface Question {
  readonly request: Request;
  settle(answer: Result<unknown, Problem>): void;
}

export class LiveClient {
  readonly #line: Line;
  readonly #onChange: (reception: Reception) => void;
  readonly #questions: Question[] = [];
  #reception = NOT_CONNECTED;
  #packed: unknown;
  #isAsking = false;
  #gap: ReturnType<typeof setTimeout> | undefined;

  constructor(link: RoomLink, onChange: (reception: Reception) => void) {
    this.#onChange = onChange;
    this.#line = new Line({
      link,
      token: newToken(),
      patience: Infinity,
      onMessage: (bytes) => this.#hear(bytes),
      onBreak: (cause) => this.#break(cause),
    });
  }

  get reception(): Reception {
    return this.#reception;
  }

  async ask<Reply>(
    request: Request,
    schema: v.GenericSchema<unknown, Reply>,
  ): Promise<Result<Reply, Problem>> {
    if (this.#reception.ending) return fail(this.#reception.ending);
    const answer = await new Promise<Result<unknown, Problem>>((settle) => {
      this.#questions.push({ request, settle });
      this.#askNext();
    });
    if (!answer.ok) return answer;
    const reply = v.safeParse(schema, answer.value);
    return reply.success ? ok(reply.output) : fail('garbled');
  }

  close(): void {
    this.#line.close();
    this.#break({ ending: 'unreachable' });
  }

  #askNext(): void {
    const [question] = this.#questions;
    if (!question || this.#isAsking || this.#gap !== undefined || !this.#reception.isConnected) return;
    this.#isAsking = true;
    this.#gap = setTimeout(() => {
      this.#gap = undefined;
      this.#askNext();
    }, REQUEST_GAP_MS);
    this.#line.send(question.request);
  }

  #hear(bytes: Uint8Array): boolean {
    const update = decode(updateSchema, bytes);
    if (update === undefined) return false;
    if (update.type === 'feed') return this.#show(update.feed);
    if (update.type === 'patch') return this.#show(patched(this.#packed, update.patch));
    if (update.type === 'view') this.#change({ isPaused: update.isPaused });
    else if (update.type === 'reply') this.#settle(ok(update));
    else if (isOneOf(LIVE_REFUSALS, update.reason)) this.#settle(fail(update.reason));
    else this.#settle(update.reason === 'paused' ? undefined : fail('other-version'));
    return true;
  }

  /** Without an answer, the same is asked again. */
  #settle(answer?: Result<unknown, Problem>): void {
    this.#isAsking = false;
    if (answer) this.#questions.shift()?.settle(answer);
    this.#askNext();
  }

  #show(packed: unknown): boolean {
    const feed = packed === null ? null : unpack(packed);
    if (feed === undefined) return false;
    this.#packed = packed;
    this.#change({ feed, isConnected: true, trouble: undefined });
    this.#askNext();
    return true;
  }

  #break(cause: Break): void {
    this.#isAsking = false;
    this.#change({ ...cause, ...NOT_CONNECTED });
    if (cause.ending) for (const question of this.#questions.splice(0)) question.settle(fail(cause.ending));
  }

  #change(changes: Partial<Reception>): void {
    this.#reception = { ...this.#reception, ...changes };
    this.#onChange(this.#reception);
  }
}
