// Logs in Redis, for any number of processes.
import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import * as v from 'valibot';
import { Batch } from './batch.ts';
import { redisAt } from './redis-connection.ts';
import { RedisPeers } from './redis-peers.ts';
import {
  APPEND,
  CLAIM,
  CREATE,
  fileOf,
  keysOf,
  LAYOUT,
  LAYOUTS,
  LETTERS,
  RELEASE,
  upgrade,
} from './redis-scripts.ts';
import {
  upgradesFrom,
  type Claim,
  type NewRoom,
  type Store,
  type StoredLetter,
  type Tenure,
  type Write,
} from './store.ts';

/** So that Redis works on one batch while this process gathers the next. */
const BATCH_SIZE = 100;

const claimSchema = v.union([
  v.tuple([v.literal('missing')]),
  v.tuple([v.literal('taken'), v.number(), v.string()]),
  v.tuple([v.literal('ours'), v.number(), v.number(), v.array(v.string()), v.number(), v.number()]),
]);

const answersSchema = v.array(v.number());
const lettersSchema = v.array(v.tuple([v.number(), v.string()]));

interface Append {
  readonly code: string;
  readonly values: readonly [epoch: number, place: number, write: string];
}

export class RedisStore implements Store {
  readonly processId = randomUUID();
  readonly peers: RedisPeers;
  readonly #redis: Redis;
  readonly #keep: number;
  readonly #appends = new Batch<Append, boolean>((appends) => this.#appendAll(appends), BATCH_SIZE);

  private constructor(redis: Redis, keep: number) {
    this.#redis = redis;
    this.#keep = keep;
    this.peers = new RedisPeers(redis, this.processId);
  }

  /** `keep` is the milliseconds for which an unused room lasts. Rejects if Redis cannot be used. */
  static async connect(url: string, keep: number): Promise<RedisStore> {
    const redis = redisAt(url);
    let cause: unknown;
    redis.on('error', (error) => (cause = error));
    const store = new RedisStore(redis, keep);
    try {
      await redis.connect();
      for (const { step, to } of upgradesFrom(Number(await redis.get(LAYOUT)), LAYOUTS))
        await redis.eval(upgrade(step, to), 1, LAYOUT);
      await store.ping();
      await store.peers.beHeard();
      return store;
    } catch (error) {
      await store.close();
      throw cause ?? error;
    }
  }

  /** Whether Redis syncs each write before it answers. Undefined if it will not say. */
  async isDurable(): Promise<boolean | undefined> {
    const asked = ['appendonly', 'appendfsync'].map((name) => this.#redis.config('GET', name));
    const answers = await Promise.all(asked).catch(() => undefined);
    return answers && answers.flat().join(' ') === 'appendonly yes appendfsync always';
  }

  async create(room: NewRoom): Promise<boolean> {
    return (await this.#run(CREATE, room.code, JSON.stringify(room))) === 1;
  }

  async claim(code: string): Promise<Claim> {
    const answer = v.parse(claimSchema, await this.#run(CLAIM, code, this.processId));
    if (answer[0] === 'missing') return { outcome: 'missing' };
    if (answer[0] === 'taken') return { outcome: 'taken', client: answer[1], processId: answer[2] };
    const [outcome, client, epoch, lines, place, letters] = answer;
    return { outcome, client, epoch, lines, place, hasLetters: letters > 0 };
  }

  append({ code, epoch }: Tenure, place: number, write: Write): Promise<boolean> {
    return this.#appends.add({ code, values: [epoch, place, JSON.stringify(write)] });
  }

  async readFiles(code: string, keys: readonly string[]): Promise<(string | undefined)[]> {
    const texts = keys.length === 0 ? [] : await this.#redis.hmget(keysOf(code)[0], ...keys.map(fileOf));
    return texts.map((text) => text ?? undefined);
  }

  async readLetters(code: string): Promise<StoredLetter[]> {
    return v.parse(lettersSchema, await this.#run(LETTERS, code));
  }

  async release({ code, epoch }: Tenure): Promise<void> {
    await this.#run(RELEASE, code, epoch);
  }

  /** A write, since a Redis that is full still answers anything else. */
  async ping(): Promise<void> {
    await this.peers.leaveNote('ping', '', 1000);
  }

  async close(): Promise<void> {
    await this.peers.endLease();
    this.#redis.disconnect();
  }

  async #appendAll(appends: readonly Append[]): Promise<boolean[]> {
    const [keys, values] = [
      appends.flatMap(({ code }) => keysOf(code)),
      appends.flatMap((append) => append.values),
    ];
    const answers = await this.#redis.call('EVAL', [
      APPEND,
      keys.length,
      ...keys,
      this.#keep,
      this.processId,
      ...values,
    ]);
    return v.parse(answersSchema, answers).map((answer) => answer === 1);
  }

  #run(script: string, code: string, ...values: (string | number)[]): Promise<unknown> {
    return this.#redis.eval(script, 2, ...keysOf(code), this.#keep, ...values);
  }
}
